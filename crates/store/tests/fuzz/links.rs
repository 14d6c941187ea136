//! Whole accounts as they travel: in a link, or in a backup.

use towerwright_engine::{json_text, tower::Account};
use towerwright_store::{
    Address, BackupFile, decode,
    link::{ACCOUNT, address_in, pack, record, unpack},
};

use crate::{fixture, harness::*};

#[test]
fn pasted() {
    let link = fixture!("saves/link-v1.txt").trim();
    let (start, end) = link.split_at(700);
    let wrapped = format!("Look: <https://example.org/{start}\n{end}>. Good?");
    let samples = [link, &wrapped, "Try _example.org/#/tower/draws?copies=8_!"];
    fuzz(30, &samples, &[], |input| {
        let address = address_in(&input.text)?;
        assert!(address.starts_with("#/") && !address.contains(char::is_whitespace), "{address}");
        let account: Account = unpack(Address::parse(&address).get(ACCOUNT).unwrap_or_default())?;
        // The checksum lets no other through.
        let sent = unpack(fixture!("saves/link-v1.txt").split_once("account=").unwrap().1)?;
        assert!(account == sent || account == Account::default());
        Ok(())
    });
}

/// Damage under the packing, which the checksum would otherwise stop.
#[test]
fn packed() {
    fuzz(4, &[fixture!("saves/tower-v2.json")], &[], |input| {
        let unpacked = unpack::<Account>(&pack(&input.text));
        assert!(
            input.text.is_empty() || unpacked.as_ref().ok() == decode(&input.text).as_ref().ok()
        );
        let account = unpacked?;
        assert!(unpack(&pack(&record(&account))) == Ok(account));
        Ok(())
    });
}

#[test]
fn backups() {
    fuzz(30, &[fixture!("saves/backup-v1.json")], &[], |input| {
        let file = BackupFile::read(&json_text(&input.bytes))?.ok_or("no backup")?;
        let written = file.write();
        let again = BackupFile::read(&json_text(written.as_bytes())).unwrap().unwrap();
        assert_eq!(again.records, file.records);
        Ok(())
    });
}

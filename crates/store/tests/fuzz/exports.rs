use towerwright_engine::tower::{Account, GameExport};

use crate::{fixture, harness::*, saves};

#[test]
fn game_export() {
    fuzz(25, &[fixture!("tool_export.json")], &[words("NaN -Infinity null true false")], |input| {
        let export = GameExport::read(&input.bytes, None)?;
        saves::assert_saves(&export.import(&saves::tower_sample()).account);
        let import = export.import(&Account::default());
        import.warnings.iter().for_each(|warning| assert_message(warning));
        assert!(
            export.import(&import.account).account == import.account,
            "a second import changes it"
        );
        saves::use_tower(input, &import.account);
        Ok(())
    });
}

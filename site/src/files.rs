//! A folder's files, held in memory.

use std::{collections::BTreeMap, fs, io, path::Path};

use eyre::{Result, WrapErr};
use sha2::{Digest, Sha256};

/// Contents by relative URL.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every file under `folder`, but for hidden ones.
pub fn read(folder: impl AsRef<Path>) -> Result<Files> {
    let folder = folder.as_ref();
    let mut files = Files::new();
    for entry in fs::read_dir(folder).wrap_err_with(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            files.extend(within(&name, read(path)?));
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

pub fn within(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect()
}

/// Replaces whatever `folder` holds.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    clear(folder)?;
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes).wrap_err_with(|| format!("writing {}", path.display()))?;
    }
    Ok(())
}

pub fn clear(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => fs::create_dir_all(folder),
    }
    .wrap_err_with(|| format!("emptying {}", folder.display()))
}

/// Sixteen hex digits that change with any name or byte.
pub fn hash<'a>(files: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let mut hasher = Sha256::new();
    for (name, bytes) in files {
        hasher.update(format!("{name}\0{}\0", bytes.len()));
        hasher.update(bytes);
    }
    format!("{:.16x}", hasher.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_follows_names_and_contents() {
        let of = |name: &str, bytes: &str| hash(&Files::from([(name.into(), bytes.into())]));
        assert_eq!(of("a", "bc").len(), 16);
        assert_eq!(of("a", "bc"), of("a", "bc"));
        for (name, bytes) in [("a", "bd"), ("b", "bc"), ("ab", "c")] {
            assert_ne!(of("a", "bc"), of(name, bytes));
        }
    }
}

//! A module tracker's JSON backup: its ten-pulls, and the best rarity of each epic.

use super::{PullLog, Sheet, luck::WrittenPull};
use crate::json::{Object, Value};

#[derive(Debug, Clone, PartialEq)]
pub struct TrackerBackup {
    /// The line of each error is the pull's number in the file.
    pub pulls: PullLog,
    pub modules: Sheet,
}

impl TrackerBackup {
    /// `None` if the file is something else.
    pub(super) fn read(file: &Object) -> Option<Self> {
        // A browser's own copy has the backup one level down.
        if let Some(state) = file.get("state").and_then(Value::object) {
            return Self::read(&state);
        }
        let (pulls, progress) = (
            file.get("pulls").and_then(Value::list),
            file.get("moduleProgress").and_then(Value::object),
        );
        let pulls = Vec::from_iter(pulls.into_iter().flatten().map(Value::object));
        if progress.is_none()
            && !pulls.iter().flatten().any(|pull| pull.get("commonCount").is_some())
        {
            return None;
        }
        let cells = |pull: &Option<Object>| {
            ["date", "commonCount", "rareCount"].map(|key| {
                let value = pull.as_ref().and_then(|pull| pull.get(key));
                value
                    .map(|value| value.text().map_or_else(|| value.quoted(), String::from))
                    .unwrap_or_default()
            })
        };
        let cells = Vec::from_iter(pulls.iter().map(cells));
        let written =
            pulls.iter().zip(&cells).zip(1..).map(|((pull, [date, commons, rares]), line)| {
                let names = pull
                    .as_ref()
                    .and_then(|pull| pull.get("epicModules")?.list())
                    .unwrap_or_default();
                WrittenPull {
                    line,
                    date,
                    commons,
                    rares,
                    names: names.into_iter().filter_map(Value::text).collect(),
                }
            });
        let best = progress.iter().flat_map(|progress| {
            progress.0.keys().filter_map(|id| {
                Some((id.as_str(), progress.get(id)?.object()?.get("currentRarity")?.text()?))
            })
        });
        Some(Self {
            pulls: PullLog::new(&Vec::from_iter(written)),
            modules: Sheet::of_best_copies(best),
        })
    }
}

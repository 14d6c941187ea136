//! An answer in Discord's Markdown.

use crate::{Mentions, Picture, answer::Content};

/// With all that the page says, and with the main answer alone and its doubts by name.
pub(super) fn messages(title: &str, answer: &Content, mentions: Mentions) -> [String; 2] {
    let listed = |lines: &[String]| {
        let line = |(at, line): (usize, &String)| {
            format!("{}{}", if at > 0 { "- " } else { "" }, plain(line))
        };
        Vec::from_iter(lines.iter().enumerate().filter(|(_, line)| !line.is_empty()).map(line))
    };
    let mut main = vec![format!("**{}**", plain(title))];
    main.extend(listed(&answer.summary()));
    let said = [answer.notes.join(" ")].into_iter().chain(answer.warnings.clone());
    let said = said.chain(mentions.of_kind(true).concat());
    main.extend(said.filter(|line| !line.is_empty()).map(|line| plain(&line)));
    main.extend(answer.known_figures().map(|one| plain(&format!("- {}: {}", one.label, one.text))));
    let others = Vec::from_iter(mentions.of_kind(false).iter().flat_map(|lines| listed(lines)));
    let details = Vec::from_iter(answer.caveats.iter().map(|caveat| caveat.detail));
    let details = (!details.is_empty()).then(|| plain(&format!("Estimate: {}", details.join(" "))));
    let long = [main.clone(), others.clone(), Vec::from_iter(details)];
    // A page of cards has nothing else to say.
    let others = if answer.headline.is_empty() { others } else { Vec::new() };
    let short = [main, others, Vec::from_iter(doubts_by_name(answer))];
    [long, short].map(|lines| lines.concat().join("\n"))
}

pub(super) fn of_picture(Picture { headline, note, rows, .. }: &Picture) -> String {
    let rows = rows.iter().map(|(label, value, _)| plain(&format!("- {label}: {value}")));
    let lines =
        [format!("**{}**", plain(&headline.replace('*', ""))), plain(note)].into_iter().chain(rows);
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}

pub(super) fn doubts_by_name(answer: &Content) -> Option<String> {
    let labels = Vec::from_iter(answer.caveats.iter().map(|caveat| caveat.label));
    (!labels.is_empty()).then(|| format!("Estimate ({}).", labels.join("; ")))
}

/// A player's names must not turn into formatting or mentions.
fn plain(text: &str) -> String {
    let escaped = |c: char| "\\*_~`|<@".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}

//! A blueprint's name as the game shows it.

/// Unity's and TextMesh Pro's. Anything else in angle brackets is text, as it is in the game.
const TAGS: &str = "a align allcaps alpha b br color cspace font font-weight gradient i indent \
    line-height line-indent link lowercase margin mark material mspace nobr noparse page pos quad \
    rotate s size smallcaps space sprite strikethrough style sub sup u uppercase voffset width";

pub(super) fn plain(name: &str) -> String {
    let mut parts = name.split('<');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').map(|(inside, after)| (tag(inside), after)) {
            Some((Some("br"), after)) => shown.extend([" ", after]),
            Some((Some(_), after)) => shown.push_str(after),
            _ => shown.extend(["<", part]),
        }
    }
    let words: Vec<&str> = shown.split_whitespace().collect();
    if words.is_empty() { "Unnamed".to_owned() } else { words.join(" ") }
}

fn tag(inside: &str) -> Option<&'static str> {
    let is_hex = |digits: &str| digits.len() >= 3 && digits.bytes().all(|b| b.is_ascii_hexdigit());
    if inside.strip_prefix('#').is_some_and(is_hex) {
        return Some("color");
    }
    let word = inside.trim_start_matches('/').split(['=', ' ']).next()?;
    TAGS.split(' ').find(|tag| tag.eq_ignore_ascii_case(word))
}

//! Names as people read them.

/// "half-hip" is "Half hip", and "breakRun" is "Break run".
pub fn titled(name: &str) -> String {
    let mut letters = name.chars();
    let Some(mut before) = letters.next() else { return String::new() };
    let mut title: String = before.to_uppercase().collect();
    for (index, letter) in letters.enumerate() {
        let starts_word = index > 0 && before.is_ascii_lowercase() && letter.is_ascii_uppercase();
        if starts_word {
            title.extend([' ', letter.to_ascii_lowercase()]);
        } else {
            title.push(if letter == '-' { ' ' } else { letter });
        }
        before = letter;
    }
    title
}

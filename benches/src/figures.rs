//! Medians with their spread, and Markdown tables.

use std::fmt;

use crate::say;

/// The value that a `fraction` of the samples lie below: 0.5 gives the median.
pub fn quantile(samples: &[f64], fraction: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * fraction).round() as usize]
}

/// A positive number to three significant digits, or all of its whole part.
pub fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

/// Shows as the median, and half the range between the quartiles: `4.25 ±3%`.
pub struct Spread<'a>(pub &'a [f64]);

impl fmt::Display for Spread<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [low, median, high] = [0.25, 0.5, 0.75].map(|fraction| quantile(self.0, fraction));
        let percent = 50.0 * (high - low) / median;
        write!(formatter, "{} ±{percent:.0}%", rounded(median))
    }
}

/// Each round's quotient. Noise that slows a whole round cancels out of it.
pub fn ratios(numerators: &[f64], denominators: &[f64]) -> Vec<f64> {
    numerators
        .iter()
        .zip(denominators)
        .map(|(above, below)| above / below)
        .collect()
}

/// Prints a table under a heading. The first column holds names, and the others figures.
pub fn print_table(title: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    say!("\n### {title}\n");
    say!("| {} |", columns.join(" | "));
    say!("|---|{}", "--:|".repeat(columns.len() - 1));
    for row in rows {
        say!("| {} |", row.join(" | "));
    }
}

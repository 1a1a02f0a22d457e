//! Runs the small networks that `training/train.py` makes.

use std::sync::LazyLock;

use ndarray::{Array1, Array2, Array4, ArrayView1};
use safetensors::SafeTensors;

use super::numbers::most;

const WEIGHTS: &[u8] = include_bytes!("../../training/weights.safetensors");

/// Reads what is written in a cell.
pub static DIGITS: LazyLock<Network> =
    LazyLock::new(|| Network::load("digits", [2, 2, 1, 2, 1, 4, 1]));
/// Reads the number in a cell's corner.
pub static SUMS: LazyLock<Network> = LazyLock::new(|| Network::load("sums", [2, 2, 1, 2, 1, 4, 1]));
/// Sees what is drawn in and around a cell.
pub static DRAWINGS: LazyLock<Network> =
    LazyLock::new(|| Network::load("drawings", [2, 2, 2, 1, 2, 3, 1]));

pub struct Network([Layer; 7]);

impl Network {
    fn load(name: &str, strides: [usize; 7]) -> Self {
        Self(std::array::from_fn(|index| {
            Layer::load(name, index, strides[index])
        }))
    }

    /// Gives `read` the scores of each patch. Patches are indexed by row, column and channel.
    pub fn run<T>(&self, patches: &Array4<f32>, read: impl Fn(&[f32]) -> T) -> Vec<T> {
        if patches.is_empty() {
            return Vec::new();
        }
        let mut values = self.0[0].apply(&patches.as_standard_layout().into_owned());
        for layer in &self.0[1..] {
            values.mapv_inplace(|value| value.max(0.0));
            values = layer.apply(&values);
        }
        let read = |scores: ArrayView1<f32>| read(&scores.to_vec());
        values.rows().into_iter().map(read).collect()
    }
}

/// From the scores of choices of which one is true.
pub fn chances(scores: &[f32]) -> Vec<f32> {
    let highest = most(scores.iter().copied());
    let odds = scores.iter().map(|score| (score - highest).exp());
    let sum: f32 = odds.clone().sum();
    odds.map(|odd| odd / sum).collect()
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// A convolution, over values that are indexed by cell, row, column and channel.
pub struct Layer {
    kernel: usize,
    stride: usize,
    /// A row for each value under the kernel, and a column for each channel out.
    weights: Array2<f32>,
    biases: Array1<f32>,
}

impl Layer {
    pub fn load(network: &str, index: usize, stride: usize) -> Self {
        let file = SafeTensors::deserialize(WEIGHTS).expect("the weights are built in");
        let tensor = |name| {
            file.tensor(&format!("{network}.{index}.{name}"))
                .expect("each layer has it")
        };
        let floats = |name| -> Array1<f32> {
            let (floats, _) = tensor(name).data().as_chunks();
            floats.iter().copied().map(f32::from_le_bytes).collect()
        };
        let (bytes, scales) = (tensor("weights"), floats("scales"));
        let shape = (bytes.data().len() / scales.len(), scales.len());
        let weight = |(row, out)| f32::from(bytes.data()[row * shape.1 + out] as i8) * scales[out];
        Self {
            kernel: bytes.shape()[0],
            stride,
            weights: Array2::from_shape_fn(shape, weight),
            biases: floats("biases"),
        }
    }

    /// Gives a row out for each row in, which holds all that the kernel covers.
    pub fn dense(&self, rows: &Array2<f32>) -> Array2<f32> {
        rows.dot(&self.weights) + &self.biases
    }

    /// Lays out what the kernel covers at each place as a row, so that one product does the work.
    fn apply(&self, input: &Array4<f32>) -> Array4<f32> {
        let (cells, side, _, channels) = input.dim();
        let input = input.as_slice().expect("layers keep the standard layout");
        let (kernel, places) = (self.kernel, side / self.stride);
        let padding = if kernel == self.stride { 0 } else { kernel / 2 };
        let covered = |place: usize| {
            let start = place * self.stride;
            padding.saturating_sub(start)..kernel.min(side + padding - start)
        };
        let mut windows = vec![0.0; cells * places * places * self.weights.nrows()];
        for (index, window) in windows.chunks_mut(self.weights.nrows()).enumerate() {
            let (cell, row, column) = (
                index / places / places,
                index / places % places,
                index % places,
            );
            let across = covered(column);
            let (x, length) = (
                column * self.stride + across.start - padding,
                across.len() * channels,
            );
            for down in covered(row) {
                let y = row * self.stride + down - padding;
                window[(down * kernel + across.start) * channels..][..length]
                    .copy_from_slice(&input[((cell * side + y) * side + x) * channels..][..length]);
            }
        }
        let windows =
            Array2::from_shape_vec((cells * places * places, self.weights.nrows()), windows);
        let output = self.dense(&windows.expect("a row for each place"));
        let shape = (cells, places, places, self.biases.len());
        output
            .into_shape_with_order(shape)
            .expect("a row for each place")
    }
}

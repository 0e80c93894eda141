//! The network in floating point, which can learn, and its conversion to and from integers.
#![expect(clippy::cast_possible_truncation, reason = "rounding weights is the purpose")]

use std::array::from_fn;

use fastrand::Rng;

use crate::engine::{
    features::{Features, OFFSETS, PATTERNS, ROWS, VIEWS},
    kernel::Kernel,
    probcut::ErrorModel,
    weights::{HEADS, HIDDEN, Head, MAGIC, SHIFT, WIDTH, Weights},
};

/// The integer that stands for 1.0 in a row, and in the two layers above.
const ROW_SCALE: f32 = 128.0;
const HIDDEN_SCALE: f32 = 2048.0;
const OUTPUT_SCALE: f32 = 4096.0;
const HIDDEN_BIAS_SCALE: f32 = ROW_SCALE * HIDDEN_SCALE;
const OUTPUT_BIAS_SCALE: f32 = HIDDEN_BIAS_SCALE / (1 << SHIFT) as f32 * OUTPUT_SCALE;
/// What an output of 1.0 is worth, in 64ths of a disc: 16 discs.
const OUTPUT_UNIT: f32 = OUTPUT_BIAS_SCALE / (1 << SHIFT) as f32;
/// Where a view's eight-bit sum saturates.
const CEILING: f32 = 127.0 / ROW_SCALE;

/// Every board trains its head, so heads take smaller steps than rows.
const HEAD_RATE: f32 = 0.02;

type Lanes = [f32; WIDTH];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Lanes);

#[derive(Clone)]
struct FloatHead {
    view_bias: Lanes,
    hidden: [Lanes; HIDDEN],
    hidden_bias: [f32; HIDDEN],
    output: [f32; HIDDEN],
    output_bias: f32,
}

pub struct Model {
    rows: Vec<Row>,
    heads: Vec<FloatHead>,
}

/// Works on copies, which cannot overlap, so that the compiler may vectorise it.
#[inline(always)]
fn add_scaled(target: &mut Lanes, source: &Lanes, scale: f32) {
    let (mut sum, source) = (*target, *source);
    for lane in 0..WIDTH {
        sum[lane] += source[lane] * scale;
    }
    *target = sum;
}

/// Keeps eight running sums, so that the compiler may vectorise the loop.
#[inline(always)]
fn dot(left: &Lanes, right: &Lanes) -> f32 {
    let mut strands = [0.0; 8];
    for start in (0..WIDTH).step_by(8) {
        for lane in 0..8 {
            strands[lane] += left[start + lane] * right[start + lane];
        }
    }
    strands.iter().sum()
}

#[inline(always)]
pub fn row_index(features: &Features, pattern: usize, view: usize) -> usize {
    OFFSETS[pattern] + usize::from(features[pattern][view])
}

impl Model {
    /// Rows start at zero, so a pattern that is never seen says nothing. The heads start alike,
    /// so that they come to read the rows in the same way.
    pub fn untrained(rng: &mut Rng) -> Self {
        let mut noise = |size: f32| (rng.f32() * 2.0 - 1.0) * size;
        let head = FloatHead {
            view_bias: from_fn(|_| 0.1 + noise(0.05)),
            hidden: from_fn(|_| from_fn(|_| noise(0.15))),
            hidden_bias: [0.5; HIDDEN],
            output: from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 }),
            output_bias: 0.0,
        };
        Self { rows: vec![Row([0.0; WIDTH]); ROWS], heads: vec![head; HEADS] }
    }

    /// Fetches all the rows of a step at once, rather than waiting for each in turn.
    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, features: &Features) {
        for slot in 0..PATTERNS * VIEWS {
            let Row(row) = &self.rows[row_index(features, slot / VIEWS, slot % VIEWS)];
            kernel.prefetch(&row[0]);
            kernel.prefetch(&row[WIDTH - 1]);
        }
    }

    /// One step of gradient descent on one board.
    #[inline(always)]
    pub fn learn(
        &mut self,
        features: &Features,
        empties: u8,
        label: f32,
        (row_rates, rate): (&[f32], f32),
    ) {
        let head = &mut self.heads[usize::from(empties)];
        let mut sums = [head.view_bias; VIEWS];
        let mut pooled = [0.0; WIDTH];
        for (view, sum) in sums.iter_mut().enumerate() {
            let mut total = *sum;
            for pattern in 0..PATTERNS {
                add_scaled(&mut total, &self.rows[row_index(features, pattern, view)].0, 1.0);
            }
            *sum = std::hint::black_box(total);
            for lane in 0..WIDTH {
                pooled[lane] += sum[lane].clamp(0.0, CEILING);
            }
        }
        let mut hidden = head.hidden_bias;
        let mut output = head.output_bias;
        for (unit, value) in hidden.iter_mut().enumerate() {
            *value = (*value + dot(&head.hidden[unit], &pooled)).max(0.0);
            output += *value * head.output[unit];
        }

        // Clipping the error keeps wild boards from outweighing the close ones that decide games.
        let error = label / OUTPUT_UNIT - output;
        let step = rate * error.clamp(-0.25, 0.25);
        let head_step = step * HEAD_RATE;
        let mut pooled_step = [0.0; WIDTH];
        head.output_bias += head_step;
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            let weight = head.output[unit];
            add_scaled(&mut pooled_step, &head.hidden[unit], step * weight);
            add_scaled(&mut head.hidden[unit], &pooled, head_step * weight);
            head.hidden_bias[unit] += head_step * weight;
            head.output[unit] += head_step * hidden[unit];
        }
        for (view, sum) in sums.iter().enumerate() {
            let mut view_step = pooled_step;
            for lane in 0..WIDTH {
                let active = (sum[lane] > 0.0) & (sum[lane] < CEILING);
                view_step[lane] = if active { view_step[lane] } else { 0.0 };
            }
            add_scaled(&mut head.view_bias, &view_step, HEAD_RATE);
            for pattern in 0..PATTERNS {
                let index = row_index(features, pattern, view);
                add_scaled(&mut self.rows[index].0, &view_step, row_rates[index]);
            }
        }
    }

    pub fn to_weights(&self, errors: ErrorModel) -> Box<Weights> {
        let row = |lanes: &Lanes| lanes.map(|weight| (weight * ROW_SCALE).round() as i8);
        let mut weights = bytemuck::zeroed_box::<Weights>();
        (weights.magic, weights.errors) = (MAGIC, errors);
        for (target, source) in weights.rows.iter_mut().zip(&self.rows) {
            *target = row(&source.0);
        }
        for (target, head) in weights.heads.iter_mut().zip(&self.heads) {
            let hidden =
                |unit: usize, lane: usize| (head.hidden[unit][lane] * HIDDEN_SCALE).round() as i16;
            *target = Head {
                hidden: from_fn(|pair| {
                    from_fn(|unit| from_fn(|side| hidden(unit, 2 * pair + side)))
                }),
                hidden_bias: head.hidden_bias.map(|bias| (bias * HIDDEN_BIAS_SCALE).round() as i32),
                output: head.output.map(|weight| (weight * OUTPUT_SCALE).round() as i32),
                view_bias: row(&head.view_bias),
                output_bias: (head.output_bias * OUTPUT_BIAS_SCALE).round() as i32,
                padding: [0; 7],
            };
        }
        weights
    }

    pub fn from_weights(weights: &Weights) -> Self {
        let row = |row: &[i8; WIDTH]| row.map(|weight| f32::from(weight) / ROW_SCALE);
        let head = |head: &Head| FloatHead {
            view_bias: row(&head.view_bias),
            hidden: from_fn(|unit| {
                from_fn(|lane| f32::from(head.hidden[lane / 2][unit][lane % 2]) / HIDDEN_SCALE)
            }),
            hidden_bias: head.hidden_bias.map(|bias| bias as f32 / HIDDEN_BIAS_SCALE),
            output: head.output.map(|weight| weight as f32 / OUTPUT_SCALE),
            output_bias: head.output_bias as f32 / OUTPUT_BIAS_SCALE,
        };
        Self {
            rows: weights.rows[..ROWS].iter().map(|it| Row(row(it))).collect(),
            heads: weights.heads.iter().map(head).collect(),
        }
    }
}

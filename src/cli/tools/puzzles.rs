//! `reversi puzzles`: making the bank of puzzles.

use std::path::PathBuf;

use clap::Subcommand;

use super::progress::progress;
use crate::{
    coach::Concept,
    train::{self, Wanted},
};

#[derive(Subcommand)]
pub enum Puzzles {
    /// Add puzzles from self-play, each confirmed by a deep search. Continues from what the file holds
    Find {
        file: PathBuf,
        /// Stop when the file holds this many
        #[arg(long)]
        count: usize,
        /// Add only those that the lower levels solve
        #[arg(long)]
        easy: bool,
        /// Add and count only those on this idea, such as stoner-trap
        #[arg(long, conflicts_with = "easy")]
        theme: Option<Concept>,
    },
    /// Give each puzzle its themes and rating, and mend or drop any that the coach would mark otherwise
    Grade { file: PathBuf },
}

impl Puzzles {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Find { file, count, easy, theme } => {
                let wanted =
                    theme.map_or(if easy { Wanted::Easy } else { Wanted::Any }, Wanted::Theme);
                train::find_puzzles(&file, count, wanted, &progress("finding puzzles".to_owned()))?;
                println!("Found. Now run: reversi puzzles grade {}", file.display());
            }
            Self::Grade { file } => {
                let dropped = train::grade_puzzles(&file, &progress("grading".to_owned()))?;
                println!("Graded, and {dropped} dropped.");
            }
        }
        Ok(())
    }
}

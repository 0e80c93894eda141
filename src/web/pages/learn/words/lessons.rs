//! The words for stages, lessons and tasks.

use crate::{
    course::{Stage, Task, Topic},
    web::words::Message,
};

pub struct LessonWords {
    pub title: Message,
    pub intro: Message,
    /// The one thing to remember.
    pub tip: Message,
}

pub fn lesson(topic: Topic) -> LessonWords {
    let (title, intro, tip) = match topic {
        Topic::Rules => (Message::LessonRules, Message::LessonRulesIntro, Message::LessonRulesTip),
        Topic::Directions => (
            Message::LessonDirections,
            Message::LessonDirectionsIntro,
            Message::LessonDirectionsTip,
        ),
        Topic::Passes => {
            (Message::LessonPasses, Message::LessonPassesIntro, Message::LessonPassesTip)
        }
        Topic::Corners => {
            (Message::LessonCorners, Message::LessonCornersIntro, Message::LessonCornersTip)
        }
        Topic::XSquare => {
            (Message::LessonXSquare, Message::LessonXSquareIntro, Message::LessonXSquareTip)
        }
        Topic::CSquare => {
            (Message::LessonCSquare, Message::LessonCSquareIntro, Message::LessonCSquareTip)
        }
        Topic::Stable => {
            (Message::LessonStable, Message::LessonStableIntro, Message::LessonStableTip)
        }
        Topic::TooManyDiscs => (
            Message::LessonTooManyDiscs,
            Message::LessonTooManyDiscsIntro,
            Message::LessonTooManyDiscsTip,
        ),
        Topic::Mobility => {
            (Message::LessonMobility, Message::LessonMobilityIntro, Message::LessonMobilityTip)
        }
        Topic::QuietMove => {
            (Message::LessonQuietMove, Message::LessonQuietMoveIntro, Message::LessonQuietMoveTip)
        }
        Topic::Walls => (Message::LessonWalls, Message::LessonWallsIntro, Message::LessonWallsTip),
        Topic::KeySquare => {
            (Message::LessonKeySquare, Message::LessonKeySquareIntro, Message::LessonKeySquareTip)
        }
        Topic::AnchorDisc => (
            Message::LessonAnchorDisc,
            Message::LessonAnchorDiscIntro,
            Message::LessonAnchorDiscTip,
        ),
        Topic::PoisonedMove => (
            Message::LessonPoisonedMove,
            Message::LessonPoisonedMoveIntro,
            Message::LessonPoisonedMoveTip,
        ),
        Topic::Tempo => (Message::LessonTempo, Message::LessonTempoIntro, Message::LessonTempoTip),
        Topic::Wedge => (Message::LessonWedge, Message::LessonWedgeIntro, Message::LessonWedgeTip),
        Topic::Diagonal => {
            (Message::LessonDiagonal, Message::LessonDiagonalIntro, Message::LessonDiagonalTip)
        }
        Topic::UnbalancedEdge => (
            Message::LessonUnbalancedEdge,
            Message::LessonUnbalancedEdgeIntro,
            Message::LessonUnbalancedEdgeTip,
        ),
        Topic::StonerTrap => (
            Message::LessonStonerTrap,
            Message::LessonStonerTrapIntro,
            Message::LessonStonerTrapTip,
        ),
        Topic::Counting => {
            (Message::LessonCounting, Message::LessonCountingIntro, Message::LessonCountingTip)
        }
        Topic::ForcedPass => (
            Message::LessonForcedPass,
            Message::LessonForcedPassIntro,
            Message::LessonForcedPassTip,
        ),
        Topic::Parity => {
            (Message::LessonParity, Message::LessonParityIntro, Message::LessonParityTip)
        }
    };
    LessonWords { title, intro, tip }
}

pub fn stage(stage: Stage) -> Message {
    match stage {
        Stage::Rules => Message::StageRules,
        Stage::Corners => Message::StageCorners,
        Stage::Moves => Message::StageMoves,
        Stage::Edges => Message::StageEdges,
        Stage::Ending => Message::StageEnding,
    }
}

pub fn task(task: Task) -> Message {
    match task {
        Task::AnyMove => Message::TaskAnyMove,
        Task::AnyUnmarkedMove => Message::TaskAnyUnmarkedMove,
        Task::Flip(target) => Message::TaskFlip { target },
        Task::FlipLines(count) => Message::TaskFlipLines { count: count.into() },
        Task::ForcePass => Message::TaskForcePass,
        Task::WipeOut => Message::TaskWipeOut,
        Task::TakeCorner => Message::TaskTakeCorner,
        Task::KeepCorners => Message::TaskKeepCorners,
        Task::StaySafe => Message::TaskStaySafe,
        Task::PunishXSquare => Message::TaskPunishXSquare,
        Task::PunishCSquare => Message::TaskPunishCSquare,
        Task::Secure => Message::TaskSecure,
        Task::FlipFew => Message::TaskFlipFew,
        Task::Restrict => Message::TaskRestrict,
        Task::Squeeze => Message::TaskSqueeze,
        Task::PlayQuietly => Message::TaskPlayQuietly,
        Task::KeepWall => Message::TaskKeepWall,
        Task::TakeKeySquare => Message::TaskTakeKeySquare,
        Task::Deny(target) => Message::TaskDeny { target },
        Task::Poison(target) => Message::TaskPoison { target },
        Task::GainTempo => Message::TaskGainTempo,
        Task::Wedge => Message::TaskWedge,
        Task::HoldDiagonal => Message::TaskHoldDiagonal,
        Task::CutDiagonal => Message::TaskCutDiagonal,
        Task::Sacrifice => Message::TaskSacrifice,
        Task::SetTrap => Message::TaskSetTrap,
        Task::SpringTrap => Message::TaskSpringTrap,
        Task::Count => Message::TaskCount,
        Task::WinByPass => Message::TaskWinByPass,
        Task::WinByParity => Message::TaskWinByParity,
    }
}

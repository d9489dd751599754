//! The mistakes that students make.

use crate::ai::search::Order;
use crate::rules::turns::ORDER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Order(Order),
    NoBlocking,
    OutOfTurn {
        turns: Turns,
        /// The ghosts' lines are still in alphabetical order.
        sorts_lines: bool,
    },
    AllAtOnce,
    /// A ghost eats a dot as it steps onto it, or as it leaves it.
    EatsDots {
        on_leaving: bool,
    },
    Stack,
    BlocksThePlayer,
    StopsAtTheCatch,
    MovesAfterTheWin,
    ForgetsHiddenDots,
    CountsCells,
    ColumnFirst,
}

/// Wrong orders for the ghosts to move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turns {
    Backwards,
    AsFirstRead,
    AsNowRead,
}

impl Mistake {
    /// Where two explain as much, the earlier is named.
    pub(super) fn all() -> Vec<Mistake> {
        let mut all: Vec<Mistake> = Order(ORDER).rearranged().skip(1).map(Mistake::Order).collect();
        all.push(Mistake::NoBlocking);
        for turns in [Turns::AsFirstRead, Turns::AsNowRead, Turns::Backwards] {
            all.extend([false, true].map(|sorts_lines| Mistake::OutOfTurn { turns, sorts_lines }));
        }
        all.extend([
            Mistake::AllAtOnce,
            Mistake::EatsDots { on_leaving: false },
            Mistake::EatsDots { on_leaving: true },
            Mistake::Stack,
            Mistake::BlocksThePlayer,
            Mistake::StopsAtTheCatch,
            Mistake::MovesAfterTheWin,
            Mistake::ForgetsHiddenDots,
            Mistake::CountsCells,
            Mistake::ColumnFirst,
        ]);
        all
    }

    /// Every set of boards must expose these. The rest are exposed where there are boards enough.
    pub(super) fn is_essential(self) -> bool {
        use Mistake::{AllAtOnce, EatsDots, NoBlocking, Order, OutOfTurn};
        matches!(self, Order(_) | NoBlocking | OutOfTurn { .. } | AllAtOnce | EatsDots { .. })
    }

    pub(super) fn in_words(self) -> String {
        let words = match self {
            Mistake::Order(order) => {
                let (wrong, right) = (order.in_words(), Order(ORDER).in_words());
                return format!(
                    "The search tries neighbours in the order {wrong} ({order}). The right order is {right}."
                );
            }
            Mistake::NoBlocking => {
                "Ghosts do not block each other. In a ghost's search, the other ghosts are walls."
            }
            Mistake::OutOfTurn { turns: Turns::Backwards, .. } => {
                "Ghosts move out of turn, in reverse order. They must move in alphabetical order."
            }
            Mistake::OutOfTurn { .. } => {
                "Ghosts move out of turn, in reading order. They must move in alphabetical order."
            }
            Mistake::AllAtOnce => {
                "Ghosts move out of turn, all at once. Each must move before the next one searches."
            }
            Mistake::EatsDots { .. } => "Ghosts eat dots. A dot stays when a ghost passes over it.",
            Mistake::Stack => {
                "The search takes the newest cell, as from a stack. It must take the oldest."
            }
            Mistake::BlocksThePlayer => {
                "A ghost that has caught the player blocks the others. His cell is never a wall."
            }
            Mistake::StopsAtTheCatch => {
                "The round stops at the catch. The ghosts after that one must still move."
            }
            Mistake::MovesAfterTheWin => {
                "The ghosts move after the last dot. He has won before they can."
            }
            Mistake::ForgetsHiddenDots => {
                "Dots under ghosts do not count for the win. They must be eaten too."
            }
            Mistake::CountsCells => "A path's length counts its cells. It must count its steps.",
            Mistake::ColumnFirst => "Places are printed as (column, row). The row comes first.",
        };
        words.into()
    }
}

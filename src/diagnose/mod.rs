//! Why a board has no solution or several, and how to mend it.

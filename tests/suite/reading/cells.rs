//! Cells with thin walls.

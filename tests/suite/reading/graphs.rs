//! Edge lists, adjacency lists and matrices.

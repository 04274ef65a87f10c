//! One file for each way to find a path.

pub(super) mod bidirectional;
pub(super) mod breadth_first;
pub(super) mod dead_end_fill;
pub(super) mod depth_first;
pub(super) mod greedy;
pub(super) mod jump_points;
pub(super) mod least_cost;
pub(super) mod tremaux;
pub(super) mod wall_follower;

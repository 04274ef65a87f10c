//! DOT, GraphML and GML.

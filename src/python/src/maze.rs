//! A maze. It takes positions as the library does, with rows that run on through the levels, and gives places
//! as the command does, with the level first.

use mazekit::Position;
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::failure::failure;
use crate::graph::Graph;
use crate::workers;

type Place<'py> = Bound<'py, PyTuple>;
type Point = (f64, f64);
/// Its cell, its side, its first and last points, and the centre of its arc.
type Segment<'py> = (Place<'py>, usize, Point, Point, Option<Point>);

#[pyclass(module = "mazekit._native")]
pub(crate) struct Maze(pub(crate) mazekit::Maze);

impl Maze {
    pub(crate) fn place<'py>(&self, py: Python<'py>, (row, column): Position) -> PyResult<Place<'py>> {
        match self.0.levels() {
            1 => PyTuple::new(py, [row, column]),
            levels => {
                let rows = self.0.height() / levels;
                PyTuple::new(py, [row / rows, row % rows, column])
            }
        }
    }

    pub(crate) fn places<'py>(
        &self,
        py: Python<'py>,
        positions: impl IntoIterator<Item = Position>,
    ) -> PyResult<Vec<Place<'py>>> {
        positions.into_iter().map(|position| self.place(py, position)).collect()
    }
}

/// Works on a clone, so that another thread may edit the maze meanwhile.
pub(crate) fn derive<T: Send + 'static>(
    maze: &Bound<'_, Maze>,
    is_quick: bool,
    work: impl FnOnce(&mazekit::Maze) -> Result<T, mazekit::Error> + Send + 'static,
) -> PyResult<T> {
    let own = maze.borrow().0.clone();
    workers::run(maze.py(), is_quick, None, move || work(&own))
}

#[pymethods]
impl Maze {
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn equals(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    /// Levels, rows of each level, and columns.
    fn size(&self) -> (usize, usize, usize) {
        (self.0.levels(), self.0.height() / self.0.levels(), self.0.width())
    }

    fn shape(&self) -> String {
        self.0.shape().to_string()
    }

    fn is_tiles(&self) -> bool {
        self.0.is_tiles()
    }

    fn wrap(&self) -> Option<String> {
        self.0.wrap().map(|wrap| wrap.to_string())
    }

    fn moves(&self) -> String {
        self.0.moves().to_string()
    }

    fn seed(&self) -> Option<u64> {
        self.0.seed()
    }

    fn start<'py>(&self, py: Python<'py>) -> PyResult<Option<Place<'py>>> {
        self.0.start().map(|start| self.place(py, start)).transpose()
    }

    fn ends<'py>(&self, py: Python<'py>) -> PyResult<Vec<Place<'py>>> {
        self.places(py, self.0.ends())
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Vec<Place<'py>>> {
        self.places(py, self.0.cells())
    }

    fn dead_ends<'py>(&self, py: Python<'py>) -> PyResult<Vec<Place<'py>>> {
        self.places(py, self.0.dead_ends())
    }

    fn rooms(&self) -> Vec<(usize, usize, usize, usize)> {
        self.0.rooms().map(|(rows, columns)| (rows.start, rows.end, columns.start, columns.end)).collect()
    }

    fn is_floor(&self, position: Position) -> bool {
        self.0.is_floor(position)
    }

    fn cost(&self, position: Position) -> Option<f64> {
        self.0.cost(position)
    }

    fn walls(&self, position: Position) -> Vec<bool> {
        self.0.walls(position).collect()
    }

    fn neighbours<'py>(&self, py: Python<'py>, position: Position) -> PyResult<Vec<Place<'py>>> {
        self.places(py, self.0.neighbours(position))
    }

    fn neighbour<'py>(
        &self,
        py: Python<'py>,
        position: Position,
        side: usize,
    ) -> PyResult<Option<Place<'py>>> {
        self.0.neighbour(position, side).map(|next| self.place(py, next)).transpose()
    }

    fn centre(&self, position: Position) -> Option<Point> {
        self.0.centre(position).map(Into::into)
    }

    fn wall_segments<'py>(&self, py: Python<'py>) -> PyResult<Vec<Segment<'py>>> {
        let segment = |wall: mazekit::Segment| {
            let [first, last] = wall.ends().map(Point::from);
            Ok((
                self.place(py, wall.position())?,
                wall.side(),
                first,
                last,
                wall.arc_centre().map(Point::from),
            ))
        };
        self.0.wall_segments().map(segment).collect()
    }

    fn set_wall(&mut self, position: Position, side: usize, is_wall: bool) -> PyResult<()> {
        self.0.set_wall(position, side, is_wall).map_err(failure)
    }

    fn set_floor(&mut self, position: Position, is_floor: bool) -> PyResult<()> {
        self.0.set_floor(position, is_floor).map_err(failure)
    }

    fn set_stairs(&mut self, position: Position, has_stairs: bool) -> PyResult<()> {
        self.0.set_stairs(position, has_stairs).map_err(failure)
    }

    fn set_cost(&mut self, position: Position, cost: f64) -> PyResult<()> {
        self.0.set_cost(position, cost).map_err(failure)
    }

    fn move_start(&mut self, position: Position) -> PyResult<()> {
        self.0.move_start(position).map_err(failure)
    }

    fn move_ends(&mut self, ends: Vec<Position>) -> PyResult<()> {
        self.0.move_ends(ends).map_err(failure)
    }

    fn to_tiles(maze: &Bound<'_, Self>, is_quick: bool) -> PyResult<Self> {
        derive(maze, is_quick, mazekit::Maze::to_tiles).map(Self)
    }

    fn to_cells(maze: &Bound<'_, Self>, is_quick: bool) -> PyResult<Self> {
        derive(maze, is_quick, mazekit::Maze::to_cells).map(Self)
    }

    fn to_graph(maze: &Bound<'_, Self>, every_cell: bool, is_quick: bool) -> PyResult<Graph> {
        // The task refuses a graph for which there is no memory, where `Graph::from_maze` would abort.
        derive(maze, is_quick, move |maze| {
            let task =
                mazekit::Task::new(mazekit::Verb::ToGraph).set("every-cell", every_cell.to_string())?;
            match task.puzzle(maze.clone()).to_puzzle(&mazekit::MemoryFiles::new(), &())? {
                mazekit::Puzzle::Graph(graph) => Ok(Graph(graph)),
                _ => unreachable!("to-graph gives a graph"),
            }
        })
    }

    /// 1 for each position that is no floor.
    fn wall_array<'py>(maze: &Bound<'py, Self>, is_quick: bool) -> PyResult<Bound<'py, PyArray2<u8>>> {
        array(maze, is_quick, |maze, position| u8::from(!maze.is_floor(position)))
    }

    fn cost_array<'py>(maze: &Bound<'py, Self>, is_quick: bool) -> PyResult<Bound<'py, PyArray2<f64>>> {
        array(maze, is_quick, |maze, position| maze.cost(position).unwrap_or(f64::INFINITY))
    }
}

/// A value for each position.
pub(crate) fn array<'py, T: numpy::Element + 'static>(
    maze: &Bound<'py, Maze>,
    is_quick: bool,
    value: impl Fn(&mazekit::Maze, Position) -> T + Send + 'static,
) -> PyResult<Bound<'py, PyArray2<T>>> {
    let (values, shape) = derive(maze, is_quick, move |maze| {
        let (height, width) = (maze.height(), maze.width());
        let positions = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        Ok((positions.map(|position| value(maze, position)).collect::<Vec<T>>(), [height, width]))
    })?;
    // The array can only panic if numpy is missing.
    maze.py().import("numpy")?;
    PyArray1::from_vec(maze.py(), values).reshape(shape)
}

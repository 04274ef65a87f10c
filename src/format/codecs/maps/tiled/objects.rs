//! Objects: what they mean, and where they lie.

use std::f64::consts::TAU;

use serde_json::Value;

use super::labels::{Meaning, items};
use super::side_files::{SideFiles, Tilesets};

/// Across and down.
pub(super) type Point = [f64; 2];

/// An ellipse is taken for a polygon with this many.
const ELLIPSE_CORNERS: u32 = 32;

/// An object's own fields outrank its template's, and those its tile's.
pub(super) fn resolve(
    own: &Value,
    offset: Point,
    tilesets: &Tilesets,
    files: &mut SideFiles<'_>,
) -> (Meaning, Shape) {
    let template = own["template"].as_str().map(|path| files.template(path)).unwrap_or_default();
    let mut fields = template.object.as_object().cloned().unwrap_or_default();
    fields.extend(own.as_object().cloned().unwrap_or_default());
    let mut object = Value::Object(fields);
    object["properties"] = properties(own, &template.object);
    let tilesets = if own["gid"].is_null() { &template.tilesets } else { tilesets };
    let (inherited, anchor) = match object["gid"].as_u64() {
        Some(number) => (tilesets.tile(number).meaning, tilesets.anchor(number)),
        None => (Meaning::default(), [0.0; 2]),
    };
    (Meaning::of_item(&object).or(inherited), Shape::new(&object, anchor, offset))
}

/// Each property is overridden by itself.
fn properties(own: &Value, template: &Value) -> Value {
    if own["properties"].is_object() {
        return own["properties"].clone();
    }
    let all = items(&template["properties"]).chain(items(&own["properties"]));
    all.filter_map(|property| Some((property["name"].as_str()?, property["value"].clone()))).collect()
}

pub(super) struct Shape {
    pub(super) corners: Vec<Point>,
    is_closed: bool,
}

impl Shape {
    /// `anchor` is where the object's position lies in its box. It turns clockwise about that point.
    pub(super) fn new(object: &Value, anchor: Point, offset: Point) -> Self {
        let number = |item: &Value, key: &str| item[key].as_f64().unwrap_or(0.0);
        let [x, y, width, height, rotation] =
            ["x", "y", "width", "height", "rotation"].map(|key| number(object, key));
        let in_box = |[across, down]: Point| [(across - anchor[0]) * width, (down - anchor[1]) * height];
        let listed = items(&object["polygon"]).chain(items(&object["polyline"]));
        let mut corners: Vec<Point> = listed.map(|point| [number(point, "x"), number(point, "y")]).collect();
        if object["ellipse"] == true {
            let angles =
                (0..ELLIPSE_CORNERS).map(|corner| TAU * f64::from(corner) / f64::from(ELLIPSE_CORNERS));
            corners
                .extend(angles.map(|angle| in_box([angle.cos(), angle.sin()].map(|part| 0.5 + part / 2.0))));
        } else if corners.is_empty() {
            corners.extend([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(in_box));
        }
        let (sin, cos) = rotation.to_radians().sin_cos();
        for [across, down] in &mut corners {
            (*across, *down) =
                (x + offset[0] + *across * cos - *down * sin, y + offset[1] + *across * sin + *down * cos);
        }
        Self { corners, is_closed: object["polyline"].is_null() }
    }

    pub(super) fn is_point(&self) -> bool {
        self.corners.iter().all(|corner| *corner == self.corners[0])
    }

    /// The top left and the bottom right of the box around it.
    pub(super) fn bounds(&self) -> [Point; 2] {
        let extreme = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).reduce(pick).unwrap_or(0.0))
        };
        [extreme(f64::min), extreme(f64::max)]
    }

    pub(super) fn middle(&self) -> Point {
        let [low, high] = self.bounds();
        [0, 1].map(|axis| low[axis].midpoint(high[axis]))
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        let next = self.corners.iter().skip(1).chain(self.corners.first().filter(|_| self.is_closed));
        self.corners.iter().copied().zip(next.copied())
    }

    /// A ray from a point inside crosses an odd number of sides.
    pub(super) fn holds(&self, [x, y]: Point) -> bool {
        let crosses = |&([x1, y1], [x2, y2]): &(Point, Point)| {
            (y1 > y) != (y2 > y) && x < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
        };
        self.is_closed && self.sides().filter(crosses).count() % 2 == 1
    }
}

//! Bodies that are made of many convex parts.

#[cfg(feature = "outline")]
mod cut;
#[cfg(feature = "outline")]
mod outline;
mod tree;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use glam::{DVec2, Vec2};

#[cfg(feature = "outline")]
pub use outline::OutlineError;
use tree::Tree;

use crate::geometry::Area;
use crate::shape::{Envelope, Fill};
use crate::{Collider, Rect, Shape};

/// The convex parts of a [`Compound`], made when they are asked for. There can be any number.
///
/// They may overlap or only abut. The answers must never change, and the `Debug` text, which goes
/// into a game's state hash, should be short.
///
/// ```
/// use tama_collision::{Compound, Parts, Rect, Shape, vec2};
///
/// /// A million posts, ten pixels apart.
/// #[derive(Debug)]
/// struct Fence;
///
/// impl Parts for Fence {
///     fn bounds(&self) -> Rect {
///         Rect { min: vec2(0.0, 0.0), max: vec2(1e7, 30.0) }
///     }
///
///     fn near(&self, region: Rect, visit: &mut dyn FnMut(&Shape)) {
///         for post in (region.min.x / 10.0) as u32..=(region.max.x / 10.0) as u32 {
///             visit(&Shape::rect(vec2(post as f32 * 10.0 + 1.0, 15.0), vec2(2.0, 30.0)));
///         }
///     }
/// }
///
/// let fence = Compound::new(Fence);
/// let fence = fence.placed(fence.shape());
/// assert!(fence.overlaps(Shape::circle(vec2(501.0, 10.0), 3.0)));
/// assert!(!fence.overlaps(Shape::circle(vec2(506.0, 10.0), 3.0)));
/// ```
pub trait Parts: Debug + Send + Sync + 'static {
    /// A finite rectangle around all the parts.
    fn bounds(&self) -> Rect;

    /// Visits every part that touches `region`, which lies within the bounds. It may visit others
    /// too, and one more than once.
    fn near(&self, region: Rect, visit: &mut dyn FnMut(&Shape));
}

/// Convex parts that collide as one solid, whose seams and inner edges are never felt. It cannot
/// change, and is cheap to clone.
///
/// A body that has one collides by it in place of its shape. The shape still says where it is: the
/// middle of the compound's bounds is at the shape's centre, and it is turned by the shape's angle.
///
/// ```
/// use tama_collision::{Body, Compound, Layers, Shape, Space, vec2};
///
/// let floor = Shape::rect(vec2(50.0, 45.0), vec2(100.0, 10.0));
/// let ramp = Shape::polygon(&[vec2(60.0, 40.0), vec2(100.0, 40.0), vec2(100.0, 0.0)]).unwrap();
/// let ground = Compound::of([floor, ramp]);
///
/// let mut space = Space::new();
/// let body = space.insert(Body::new(ground.shape()));
/// space.set_compound(body, ground);
/// let found = space.raycast(vec2(80.0, 0.0), vec2(0.0, 100.0), Layers::ALL).unwrap();
/// assert_eq!((found.body, found.hit.point), (body, vec2(80.0, 20.0)));
/// ```
#[derive(Clone, Debug)]
pub struct Compound(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    bounds: Rect,
    /// Empty, unless the parts were cut from it.
    outline: Vec<Vec2>,
    parts: Box<dyn Parts>,
}

impl Compound {
    /// One whose parts are found on demand, as those of a tile map are.
    pub fn new(parts: impl Parts) -> Self {
        Self::with_outline(parts, Vec::new())
    }

    /// One that is made of these shapes.
    pub fn of(shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self::new(Tree::new(shapes))
    }

    /// The inside of any polygon that does not cross or touch itself. It may be concave, and may go
    /// round either way. It needs the feature `outline`.
    ///
    /// ```
    /// # use tama_collision::{Compound, Shape, vec2};
    /// let points = [vec2(0.0, 0.0), vec2(20.0, 30.0), vec2(40.0, 0.0), vec2(20.0, 50.0)];
    /// let dart = Compound::outline(&points)?;
    /// let in_the_notch = Shape::circle(vec2(20.0, 10.0), 5.0);
    /// assert!(!dart.placed(dart.shape()).overlaps(in_the_notch));
    /// # Ok::<(), tama_collision::OutlineError>(())
    /// ```
    ///
    /// # Errors
    /// If it is no such polygon. The error says where.
    #[cfg(feature = "outline")]
    pub fn outline(points: &[Vec2]) -> Result<Self, OutlineError> {
        let corners = outline::checked(points)?;
        Ok(Self::with_outline(Tree::new(cut::into_convex(&corners)), corners))
    }

    /// The rectangle around it, where its parts say that they are. This is the shape for its body,
    /// which can be moved and turned from there.
    pub fn shape(&self) -> Shape {
        Shape::rect(self.0.bounds.center(), self.0.bounds.size())
    }

    /// The compound with the centre and the angle of a shape, to ask questions of or to draw.
    pub fn placed(&self, shape: Shape) -> Collider<'_> {
        Collider::new(shape, Some(self))
    }

    /// The corners of the [outline](Self::outline) that it was made from, when it has the centre
    /// and the angle of a shape. Any other compound has none.
    pub fn corners(&self, shape: &Shape) -> impl ExactSizeIterator<Item = Vec2> + Clone + use<'_> {
        let center = shape.center().as_dvec2();
        let axis = shape.turn().axis();
        let pivot = self.pivot();
        let place = move |corner: &Vec2| center + axis.rotate(corner.as_dvec2() - pivot);
        self.0.outline.iter().map(move |corner| place(corner).as_vec2())
    }

    fn with_outline(parts: impl Parts, outline: Vec<Vec2>) -> Self {
        Self(Arc::new(Contents { bounds: parts.bounds(), outline, parts: Box::new(parts) }))
    }

    /// With the centre and the angle of a shape.
    pub(crate) fn envelope(&self, shape: &Shape) -> Envelope {
        let bounds = Area::of(self.0.bounds).moved(-self.pivot());
        let is_finite =
            bounds.min.is_finite() && bounds.max.is_finite() && shape.envelope.half.is_finite();
        let half = if is_finite { bounds.turned(shape.turn().axis()).reach() } else { Vec2::NAN };
        Envelope { center: shape.center(), half, fill: Fill::Other }
    }

    /// The point, among its parts, that is at the centre of its body.
    pub(crate) fn pivot(&self) -> DVec2 {
        self.0.bounds.center().as_dvec2()
    }

    /// Visits the parts whose envelopes touch a region.
    pub(crate) fn near(&self, region: Rect, mut visit: impl FnMut(&Shape)) {
        if !region.touches(self.0.bounds) {
            return;
        }
        self.0.parts.near(region.intersection(self.0.bounds), &mut |part| {
            if part.envelope.bounds().touches(region) {
                visit(part);
            }
        });
    }
}

/// A compound equals its clones, and no other.
impl PartialEq for Compound {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

// Parts never change, so a panic cannot leave them half done. `Space` and `Mover` rely on these.
impl UnwindSafe for Compound {}
impl RefUnwindSafe for Compound {}

#[cfg(feature = "specs")]
impl specs::Component for Compound {
    type Storage = specs::DenseVecStorage<Self>;
}

//! Between the engine and egui: events go one way, and meshes the other.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::epaint::{ImageData, ImageDelta, Mesh, Primitive, TextureId};
use egui::{Color32, ColorImage, CursorIcon, OutputCommand, PointerButton, Pos2};
use tama_engine::gfx::{Camera, Canvas, Color, Image, Picture, Vertex};
use tama_engine::input::{Event, Key, Modifiers, MouseButton, TouchPhase};
use tama_engine::{Cursor, Host, Rect, UVec2, Vec2, vec2};

use crate::view::Paint;

pub(crate) struct Bridge {
    pub context: egui::Context,
    modifiers: egui::Modifiers,
    pointer: Pos2,
    /// Whether an input method has text that is not committed yet.
    is_composing: bool,
    /// Whether the keys for pasting have been pressed.
    pub wants_paste: bool,
    time: f64,
    textures: BTreeMap<TextureId, Texture>,
    /// A buffer that every mesh uses again.
    vertices: Vec<Vertex>,
}

struct Texture {
    /// Kept because egui sends later changes as patches.
    image: ColorImage,
    picture: Picture,
}

/// An area in egui's points, times a scale.
fn area(rect: egui::Rect, scale: f32) -> Rect {
    Rect { min: vec2(rect.min.x, rect.min.y) * scale, max: vec2(rect.max.x, rect.max.y) * scale }
}

impl Bridge {
    pub(crate) fn new() -> Self {
        Self {
            context: egui::Context::default(),
            modifiers: egui::Modifiers::NONE,
            pointer: Pos2::ZERO,
            is_composing: false,
            wants_paste: false,
            time: 0.0,
            textures: BTreeMap::new(),
            vertices: Vec::new(),
        }
    }

    /// Runs one pass of egui.
    pub(crate) fn run(
        &mut self,
        host: &Host,
        events: &[Event],
        seconds: f32,
        ui: impl FnMut(&mut egui::Ui),
    ) -> egui::FullOutput {
        self.time += f64::from(seconds);
        let scale = host.scale() * self.context.zoom_factor();
        let size = host.canvas.bounds().size() / scale;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(Pos2::ZERO, egui::vec2(size.x, size.y))),
            max_texture_side: Some(2048),
            time: Some(self.time),
            events: events.iter().filter_map(|event| self.translate(event, scale)).collect(),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(host.scale());
        // In software a feathered edge is slow, and a rectangle without one is a plain fill.
        self.context
            .tessellation_options_mut(|options| options.feathering = host.canvas.scales_smoothly());
        self.context.run_ui(input, ui)
    }

    fn translate(&mut self, event: &Event, scale: f32) -> Option<egui::Event> {
        let modifiers = self.modifiers;
        Some(match *event {
            Event::Key { key, letter, down, repeat } => {
                self.translate_key(logical_key(key, letter)?, down, repeat)?
            }
            Event::Modifiers(Modifiers { shift, ctrl, alt, logo }) => {
                let is_mac = cfg!(target_os = "macos");
                self.modifiers = egui::Modifiers {
                    alt,
                    ctrl,
                    shift,
                    mac_cmd: is_mac && logo,
                    command: if is_mac { logo } else { ctrl },
                };
                egui::Event::ModifiersChanged(self.modifiers)
            }
            Event::Text(ref text) if self.is_composing => {
                self.is_composing = false;
                egui::Event::Ime(egui::ImeEvent::Commit(text.clone()))
            }
            Event::Text(ref text) => egui::Event::Text(text.clone()),
            Event::Composing(ref text) if text.is_empty() && !self.is_composing => return None,
            Event::Composing(ref text) => {
                self.is_composing = !text.is_empty();
                egui::Event::Ime(egui::ImeEvent::Preedit {
                    text: text.clone(),
                    active_range_chars: None,
                })
            }
            Event::Paste(ref text) => egui::Event::Paste(text.replace("\r\n", "\n")),
            Event::PointerMoved(to) => {
                self.pointer = Pos2::new(to.x, to.y) / scale;
                egui::Event::PointerMoved(self.pointer)
            }
            Event::PointerLeft => egui::Event::PointerGone,
            // The host has made a mouse of the finger. With this, dragging scrolls a list too.
            Event::Touch { finger, phase, at } => egui::Event::Touch {
                device_id: egui::TouchDeviceId(0),
                id: finger.into(),
                phase: match phase {
                    TouchPhase::Down => egui::TouchPhase::Start,
                    TouchPhase::Moved => egui::TouchPhase::Move,
                    TouchPhase::Up => egui::TouchPhase::End,
                    _ => egui::TouchPhase::Cancel,
                },
                pos: Pos2::new(at.x, at.y) / scale,
                force: None,
            },
            Event::Mouse { button, down } => {
                let button = match button {
                    MouseButton::Left => PointerButton::Primary,
                    MouseButton::Right => PointerButton::Secondary,
                    _ => PointerButton::Middle,
                };
                egui::Event::PointerButton { pos: self.pointer, button, pressed: down, modifiers }
            }
            Event::Wheel(notches) => egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Line,
                delta: egui::vec2(-notches.x, notches.y),
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers,
            },
            Event::Focus(has_focus) => egui::Event::WindowFocused(has_focus),
            _ => return None,
        })
    }

    fn translate_key(&mut self, key: egui::Key, down: bool, repeat: bool) -> Option<egui::Event> {
        let modifiers = self.modifiers;
        let is_shortcut = down && modifiers.command;
        match key {
            egui::Key::C if is_shortcut => Some(egui::Event::Copy),
            egui::Key::X if is_shortcut => Some(egui::Event::Cut),
            egui::Key::V if is_shortcut => {
                self.wants_paste = true;
                None
            }
            // Alt+Enter switches to full screen.
            egui::Key::Enter if modifiers.alt => None,
            _ => {
                Some(egui::Event::Key { key, physical_key: None, pressed: down, repeat, modifiers })
            }
        }
    }

    /// Draws what egui made, with `paint` for the parts that a game draws. Returns how soon egui wants
    /// another frame.
    pub(crate) fn finish(
        &mut self,
        host: &mut Host,
        mut output: egui::FullOutput,
        mut paint: impl FnMut(&Paint, Rect, &mut Canvas),
    ) -> Duration {
        let scale = output.pixels_per_point;
        for (id, deltas) in output.textures_delta.set.drain() {
            self.update_texture(id, deltas);
        }
        let camera = Camera::new(Vec2::ZERO, Vec2::ZERO, scale);
        for clipped in self.context.tessellate(std::mem::take(&mut output.shapes), scale) {
            let clip = area(clipped.clip_rect, scale);
            host.canvas.view(camera, clip, |canvas| match &clipped.primitive {
                Primitive::Mesh(mesh) => self.draw_mesh(mesh, canvas),
                Primitive::Clear(_) => {}
                Primitive::Callback(callback) => {
                    if let Some(what) = callback.callback.downcast_ref() {
                        paint(what, area(callback.rect, 1.0), canvas);
                    }
                }
            });
        }
        for id in output.textures_delta.free.drain() {
            self.textures.remove(&id);
        }
        pass_requests_to_host(output.platform_output, scale, host);
        let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
        delays.min().unwrap_or(Duration::MAX)
    }

    fn update_texture(&mut self, id: TextureId, deltas: impl IntoIterator<Item = ImageDelta>) {
        let mut image = self.textures.remove(&id).map(|texture| texture.image);
        for delta in deltas {
            let ImageData::Color(part) = &delta.image;
            match (delta.pos, &mut image) {
                (Some(corner), Some(image)) => patch(image, part, corner),
                _ => image = Some(ColorImage::clone(part)),
            }
        }
        if let Some(image) = image {
            self.textures.insert(id, Texture { picture: picture_of(&image), image });
        }
    }

    fn draw_mesh(&mut self, mesh: &Mesh, canvas: &mut Canvas) {
        let Some(texture) = self.textures.get(&mesh.texture_id) else { return };
        self.vertices.clear();
        self.vertices.extend(mesh.vertices.iter().map(vertex_of));
        color_transparent_corners(&mut self.vertices, &mesh.indices);
        canvas.mesh(&texture.picture, &self.vertices, &mesh.indices);
    }
}

/// egui smooths an edge by fading it to transparent black. Unmultiplied, the black would show on the
/// way. With the colour of the triangle's other corners, it blends as if it were still premultiplied.
fn color_transparent_corners(vertices: &mut [Vertex], indices: &[u32]) {
    let (triangles, _) = indices.as_chunks::<3>();
    for triangle in triangles {
        let corners = triangle.map(|index| index as usize);
        let colors = corners.map(|corner| vertices[corner].color);
        let Some(&visible) = colors.iter().find(|color| color.a > 0) else { continue };
        for corner in corners {
            if vertices[corner].color.a == 0 {
                vertices[corner].color = Color { a: 0, ..visible };
            }
        }
    }
}

/// Copies `part` into an image, with its top left corner at a pixel.
fn patch(image: &mut ColorImage, part: &ColorImage, [left, top]: [usize; 2]) {
    for (index, row) in part.pixels().chunks(part.width()).enumerate() {
        let start = (top + index) * image.width() + left;
        image.pixels_mut()[start..start + row.len()].copy_from_slice(row);
    }
}

/// The cursor, the place of the input method, and text for the clipboard.
fn pass_requests_to_host(requests: egui::PlatformOutput, scale: f32, host: &mut Host) {
    host.set_cursor(cursor(requests.cursor_icon));
    if let Some(ime) = requests.ime {
        host.type_at(area(ime.cursor_rect, scale));
    }
    for command in requests.commands {
        if let OutputCommand::CopyText(text) = command {
            host.copy(text);
        }
    }
}

/// Shortcuts go by the letter on a key, or by its place on a keyboard with other letters.
fn logical_key(key: Key, letter: Option<char>) -> Option<egui::Key> {
    let by_letter = letter
        .filter(char::is_ascii_graphic)
        .and_then(|letter| egui::Key::from_name(letter.encode_utf8(&mut [0; 4])));
    if by_letter.is_some() {
        return by_letter;
    }
    match key.to_string().as_str() {
        "Keypad Plus" => Some(egui::Key::Plus),
        "Keypad Minus" => Some(egui::Key::Minus),
        "Keypad Divide" => Some(egui::Key::Slash),
        "Keypad 0" => Some(egui::Key::Num0),
        name => egui::Key::from_name(name),
    }
}

fn vertex_of(vertex: &egui::epaint::Vertex) -> Vertex {
    Vertex {
        position: vec2(vertex.pos.x, vertex.pos.y),
        uv: vec2(vertex.uv.x, vertex.uv.y),
        color: unmultiplied(vertex.color),
    }
}

/// egui's colours are premultiplied, and a canvas's are not.
fn unmultiplied(color: Color32) -> Color {
    let [r, g, b, a] = color.to_srgba_unmultiplied();
    Color { r, g, b, a }
}

fn picture_of(image: &ColorImage) -> Picture {
    let size = UVec2::from(image.resolution().map(|side| side as u32));
    // Transparent pixels are white, so that filtering gives no glyph a dark edge.
    let color =
        |pixel: Color32| if pixel.a() == 0 { Color::WHITE.faded(0.0) } else { unmultiplied(pixel) };
    Picture::new(Image::from_fn(size, |at| color(image[(at.x as usize, at.y as usize)])))
}

fn cursor(icon: CursorIcon) -> Cursor {
    match icon {
        CursorIcon::PointingHand => Cursor::Hand,
        CursorIcon::Text => Cursor::Text,
        CursorIcon::Crosshair => Cursor::Crosshair,
        CursorIcon::Move | CursorIcon::Grab | CursorIcon::Grabbing => Cursor::Move,
        CursorIcon::ResizeHorizontal | CursorIcon::ResizeEast | CursorIcon::ResizeWest => {
            Cursor::ResizeAcross
        }
        CursorIcon::ResizeVertical => Cursor::ResizeDown,
        CursorIcon::ResizeNeSw => Cursor::ResizeRising,
        CursorIcon::ResizeNwSe => Cursor::ResizeFalling,
        CursorIcon::None => Cursor::Hidden,
        _ => Cursor::Arrow,
    }
}

#[cfg(test)]
mod tests {
    use egui::epaint::{CircleShape, TessellationOptions, Tessellator};

    use super::*;

    #[test]
    fn a_smoothed_edge_fades_out_in_its_own_colour() {
        let mut mesh = Mesh::default();
        let circle = CircleShape::filled(Pos2::ZERO, 20.0, Color32::from_rgb(250, 200, 10));
        Tessellator::new(1.0, TessellationOptions::default(), [1, 1], Vec::new())
            .tessellate_circle(circle, &mut mesh);
        let mut vertices: Vec<_> = mesh.vertices.iter().map(vertex_of).collect();
        color_transparent_corners(&mut vertices, &mesh.indices);
        assert!(vertices.iter().any(|vertex| vertex.color.a == 0));
        for Vertex { color, .. } in vertices {
            assert_eq!([color.r, color.g, color.b], [250, 200, 10]);
        }
    }
}

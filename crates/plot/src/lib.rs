//! MATLAB's figures, without a screen. Calls change a scene, which is drawn only when it is saved
//! or a browser asks for it.
//!
//! ```text
//! commands ─► scene ─► marks ─► draw ─► canvas ─► PNG or SVG
//!             objects   in data   limits,  in pixels
//!                       units     layout
//! ```

mod answer;
mod canvas;
mod colour;
mod commands;
mod contours;
mod draw;
mod grid;
mod limits;
mod live;
mod marks;
mod scene;
mod screen;
mod services;
mod ticks;

//! MATLAB's graphics functions, each as a change to the scene or a question about it.

mod bars;
mod call;
mod figures;
mod images;
mod labels;
mod line_spec;
mod lines;
mod objects;
mod output;
mod rotate;
mod series;
mod settings;
mod surfaces;
mod volumes;
mod waitbar;

use fauve_value::Value;

use crate::scene::{Handle, Kind, Scene};
use call::Call;

pub use output::{figure_png, write_figure};
pub use surfaces::contour_matrix;
pub use volumes::isosurface;

pub type Outcome = Result<Value, Problem>;

#[derive(Debug, PartialEq)]
pub enum Problem {
    /// What is an error in MATLAB too.
    Error { identifier: &'static str, message: String },
    /// What is left out with a note.
    Ignored(String),
}

impl Problem {
    fn error(identifier: &'static str, message: &str) -> Problem {
        Problem::Error { identifier, message: message.into() }
    }
}

impl Scene {
    /// Runs a function. One that is ignored gives the handle of a placeholder, if the program wants a result.
    pub fn call(&mut self, name: &str, arguments: Vec<Value>, wants_result: bool) -> Outcome {
        match run(Call { scene: self, name, arguments, options: Vec::new() }) {
            Err(Problem::Ignored(what)) => {
                self.ignored.insert(what);
                Ok(Handle::column(wants_result.then(|| objects::placeholder(self))))
            }
            outcome => outcome,
        }
    }
}

fn run(mut call: Call) -> Outcome {
    match call.name {
        "figure" => figures::figure(call),
        "gcf" => Ok(call.scene.current_figure().value()),
        "gca" => Ok(call.scene.current_axes().value()),
        "close" => figures::close(call),
        "clf" => figures::clear_figure(call),
        "cla" => figures::clear_axes(call),
        "axes" => figures::axes(call),
        "newplot" => Ok(call.new_plot(&[]).value()),
        "subplot" => figures::subplot(call),
        "tiledlayout" => figures::tiled_layout(call),
        "nexttile" => figures::next_tile(call),
        "yyaxis" => figures::choose_side(call),

        "plot" | "semilogx" | "semilogy" | "loglog" | "polarplot" | "stairs" | "stem" => lines::plot(call),
        "plot3" | "stem3" => lines::plot3(call),
        "line" | "animatedline" => lines::line(call),
        "addpoints" => lines::add_points(call),
        "errorbar" => lines::error_bar(call),
        "scatter" | "scatter3" => lines::scatter(call),
        "quiver" | "quiver3" => lines::quiver(call),
        "xline" | "yline" => lines::constant_line(call),
        "spy" => lines::spy(call),
        "bar" | "barh" => bars::bar(call),
        "bar3" => bars::bar3(call),
        "area" => bars::area(call),
        "histogram" => bars::histogram(call),
        "pie" => bars::pie(call),
        "surf" | "surfc" | "surfl" | "mesh" | "meshc" | "waterfall" | "pcolor" | "surface" => {
            surfaces::surface(call)
        }
        "contour" | "contourf" | "contour3" => surfaces::contour(call),
        "clabel" => surfaces::label_contours(call),
        "patch" | "fill" | "fill3" => surfaces::patch(call),
        "trisurf" | "trimesh" => surfaces::triangles(call),
        "shading" => surfaces::shading(call),
        "alpha" => surfaces::alpha(call),
        "rotate" => rotate::rotate(call),
        "slice" => volumes::slice(call),
        "rectangle" => objects::primitive(call, Kind::Rectangle),
        "light" => objects::primitive(call, Kind::Light),
        "image" | "imagesc" => images::image(call),
        "imshow" => images::imshow(call),
        "colormap" => images::colormap(call),

        "title" | "sgtitle" => labels::label(call, "Title"),
        "subtitle" => labels::label(call, "Subtitle"),
        "xlabel" => labels::label(call, "XLabel"),
        "ylabel" => labels::label(call, "YLabel"),
        "zlabel" => labels::label(call, "ZLabel"),
        "text" => labels::text(call),
        "legend" => labels::legend(call),
        "colorbar" => labels::colour_bar(call),
        "axis" => settings::axis(call),
        "hold" | "grid" | "box" => settings::switch(call),
        "view" => settings::view(call),
        "linkaxes" => settings::link_axes(call),

        "set" => objects::set(call),
        "get" => objects::get(call),
        "assign" => objects::require_handles(&call, "MATLAB:index:assignmentToNonStruct")
            .and_then(|()| objects::set(call)),
        "read" => {
            objects::require_handles(&call, "MATLAB:structRefFromNonStruct").and_then(|()| objects::get(call))
        }
        "isgraphics" => objects::is_graphics(call),
        "findobj" | "findall" => objects::find(call),
        "ancestor" => objects::ancestor(call),
        "copyobj" => objects::copy(call),
        "delete" => objects::each(call, Scene::delete),
        "reset" => objects::each(call, Scene::reset),
        "ignore" => objects::ignore(call, false),
        "placeholder" => objects::ignore(call, true),

        "saveas" | "print" | "exportgraphics" => output::save(call),
        "getframe" => output::frame(call),
        "waitbar" => waitbar::waitbar(call),
        name => match settings::property_of(name) {
            Some(property) => settings::property(call, property),
            None => Err(Problem::Ignored(name.into())),
        },
    }
}

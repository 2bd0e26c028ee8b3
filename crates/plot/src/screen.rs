//! What stands in for a screen: files, and a live page if `FAUVE_LIVE` asks for one.

use std::env;
use std::path::PathBuf;

use fauve_value::Value;

use crate::commands::{Outcome, Problem, write_figure};
use crate::live::Live;
use crate::scene::{Handle, Kind, Scene};

pub struct Screen {
    pub scene: Scene,
    /// As it was when its figures were last written.
    written: Scene,
    live: Option<Live>,
}

impl Screen {
    /// A page that cannot be served is not worth the program's results, so it is only a warning.
    pub fn open() -> Screen {
        let mut scene = Scene::default();
        let port = env::var("FAUVE_LIVE").ok().filter(|port| !port.is_empty());
        let live = port.and_then(|port| {
            let live = port.parse().map_err(std::io::Error::other).and_then(Live::start);
            scene.messages += &match &live {
                Ok(live) => format!("note: figures are live at {}\n", live.address),
                Err(cause) => format!("warning: cannot show figures at port {port}: {cause}\n"),
            };
            live.ok()
        });
        Screen { scene, written: Scene::default(), live }
    }

    /// Runs a graphics function, or `show`, which ends an entry at a prompt.
    pub fn call(&mut self, name: &str, arguments: Vec<Value>, wants_result: bool) -> Outcome {
        match (name, &self.live) {
            ("drawnow" | "show", Some(live)) => live.publish(&self.scene),
            ("drawnow", None) => {}
            ("show", None) => self.write_changes()?,
            _ => return self.scene.call(name, arguments, wants_result),
        }
        Ok(Value::empty())
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        let bars = self.scene.children_of_kind(Handle::ROOT, Kind::Waitbar);
        bars.into_iter().for_each(|bar| self.scene.delete(bar));
        self.live.take().into_iter().for_each(|live| live.finish(&self.scene));
        self.write_changes()
    }

    /// Writes each figure that shows something new, if there is a folder, and notes what was ignored.
    fn write_changes(&mut self) -> Result<(), Problem> {
        let scene = &mut self.scene;
        if !scene.ignored.is_empty() {
            let names: Vec<String> = std::mem::take(&mut scene.ignored).into_iter().collect();
            scene.messages += &format!("note: plots ignore {}\n", names.join(", "));
        }
        let earlier = std::mem::replace(&mut self.written, scene.clone());
        let mut figures = scene.drawn_figures();
        figures.retain(|&figure| !scene.is_as_in(&earlier, figure));
        let folder = env::var_os("FAUVE_FIGURES").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let note = match (&figures[..], folder) {
            ([], _) => return Ok(()),
            (_, None) => "set FAUVE_FIGURES to a folder to keep the open figures".into(),
            (&[only], Some(folder)) => format!("wrote {}", write_figure(scene, only, &folder)?.display()),
            (several, Some(folder)) => {
                several.iter().try_for_each(|&figure| write_figure(scene, figure, &folder).map(drop))?;
                format!("wrote {} figures in {}", several.len(), folder.display())
            }
        };
        scene.messages += &format!("note: {note}\n");
        Ok(())
    }
}

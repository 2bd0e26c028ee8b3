//! Shows figures in a browser while the program runs.
//!
//! The program only leaves a clone of its scene in place of the one before. A browser asks for whatever is newer
//! than what it shows, and that is drawn on the thread of its connection. So frames that nobody asks for cost no
//! drawing, and a slow browser sees fewer of them.

mod http;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::commands::figure_png;
use crate::scene::{Handle, Scene};
use http::Reply;

/// After this a browser is told that nothing is new, and asks again.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// How long a program that has ended stays, at most, to give a browser its last frame.
const FAREWELL: Duration = Duration::from_secs(3);

pub struct Live {
    pub address: String,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    latest: Mutex<Latest>,
    changed: Condvar,
    /// The scene that was last drawn, and its figures in base64. The program never takes this lock.
    drawn: Mutex<(Arc<Scene>, HashMap<Handle, String>)>,
}

#[derive(Default)]
struct Latest {
    scene: Arc<Scene>,
    frame: u64,
    has_ended: bool,
    last_asked: Option<Instant>,
    is_end_delivered: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Live {
    /// Port 0 is any that is free.
    pub fn start(port: u16) -> io::Result<Live> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        // Other users of the machine can connect, and so can any page in a browser, but they cannot guess this.
        let root = format!("/{:016x}/", RandomState::new().hash_one(0));
        let live =
            Live { address: format!("http://{}{root}", listener.local_addr()?), shared: Arc::default() };
        let shared = live.shared.clone();
        http::serve(listener, move |path, reply| shared.answer(path.strip_prefix(&root), reply))?;
        Ok(live)
    }

    pub fn publish(&self, scene: &Scene) {
        self.replace(scene, false);
    }

    fn replace(&self, scene: &Scene, has_ended: bool) {
        let scene = Arc::new(scene.clone());
        let mut latest = lock(&self.shared.latest);
        (latest.scene, latest.frame, latest.has_ended) = (scene, latest.frame + 1, has_ended);
        self.shared.changed.notify_all();
    }

    pub fn finish(self, scene: &Scene) {
        self.replace(scene, true);
        let latest = lock(&self.shared.latest);
        if latest.last_asked.is_some_and(|asked| asked.elapsed() < LONGEST_WAIT + FAREWELL) {
            drop(self.shared.changed.wait_timeout_while(latest, FAREWELL, |latest| !latest.is_end_delivered));
        }
    }
}

impl Shared {
    fn answer(&self, path: Option<&str>, reply: Reply) {
        match (path, path.and_then(|path| path.strip_prefix("frame?after=")?.parse().ok())) {
            (Some(""), _) => reply.send("text/html; charset=utf-8", include_str!("page.html")),
            (_, Some(shown)) => self.send_frame_after(shown, reply),
            _ => reply.refuse(),
        }
    }

    fn send_frame_after(&self, shown: u64, reply: Reply) {
        let (scene, frame, has_ended) = {
            let mut latest = lock(&self.latest);
            latest.last_asked = Some(Instant::now());
            let waited =
                self.changed.wait_timeout_while(latest, LONGEST_WAIT, |latest| latest.frame <= shown);
            let (latest, _) = waited.unwrap_or_else(PoisonError::into_inner);
            (latest.scene.clone(), latest.frame, latest.has_ended)
        };
        let figures = if frame > shown { self.figures(scene) } else { "null".into() };
        reply.send(
            "application/json",
            &format!(r#"{{"frame":{frame},"ended":{has_ended},"figures":{figures}}}"#),
        );
        if has_ended {
            lock(&self.latest).is_end_delivered = true;
            self.changed.notify_all();
        }
    }

    /// As JSON. Only those that have changed are drawn again.
    fn figures(&self, scene: Arc<Scene>) -> String {
        let mut drawn = lock(&self.drawn);
        let (earlier, mut pictures) = std::mem::take(&mut *drawn);
        let mut entries = Vec::new();
        for figure in scene.drawn_figures() {
            let kept = pictures.remove(&figure).filter(|_| scene.is_as_in(&earlier, figure));
            let png = kept.unwrap_or_else(|| BASE64_STANDARD.encode(figure_png(&scene, figure)));
            entries.push(format!(r#"{{"number":{},"png":"{png}"}}"#, figure.number()));
            drawn.1.insert(figure, png);
        }
        drawn.0 = scene;
        format!("[{}]", entries.join(","))
    }
}

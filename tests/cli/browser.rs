//! Headless Chromium, driven through ChromeDriver.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::workspace::{Background, Workspace};

pub struct Browser {
    address: String,
    session: String,
    _driver: Background,
}

/// Gives the status line and the body.
pub fn request(address: &str, method_and_path: &str, body: &str) -> (String, String) {
    let mut stream = TcpStream::connect(address).unwrap();
    let head = format!("{method_and_path} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    let mut reader = BufReader::new(stream);
    let head: Vec<String> =
        (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = |line: &String| line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok();
    let mut body = String::new();
    reader.take(head.iter().find_map(length).unwrap()).read_to_string(&mut body).unwrap();
    (head[0].clone(), body)
}

impl Browser {
    pub fn start(workspace: &Workspace) -> Browser {
        let mut command = workspace.command("exec chromedriver --port=0");
        let mut driver = Background(command.stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let address = format!("127.0.0.1:{}", port.expect("chromedriver is installed"));
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --disable-dev-shm-usage";
        let mut flags: Vec<String> = flags.split(' ').map(String::from).collect();
        flags.push(format!("--user-data-dir={}", workspace.path("browser").display()));
        flags.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1".into());
        // It does not start as root otherwise.
        flags.extend((workspace.shell("id -u").succeeds() == "0\n").then(|| "--no-sandbox".into()));
        let mut browser = Browser { address, session: String::new(), _driver: driver };
        let wanted = json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}});
        browser.session = format!("/{}", browser.post("", wanted)["sessionId"].as_str().unwrap());
        browser
    }

    fn post(&self, action: &str, body: Value) -> Value {
        let target = format!("POST /session{}{action}", self.session);
        let (status, body) = request(&self.address, &target, &body.to_string());
        assert!(status.contains("200"), "{body}");
        serde_json::from_str::<Value>(&body).unwrap()["value"].take()
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({"url": url}));
    }

    /// What the body of a JavaScript function returns in the page.
    pub fn evaluate(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        request(&self.address, &format!("DELETE /session{}", self.session), "");
    }
}

//! As much of HTTP as the live page needs: one GET for each connection, on a thread of its own.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

const MOST_CONNECTIONS: usize = 32;
/// Browsers send the cookies of every other server on this address.
const LONGEST_REQUEST: u64 = 1 << 20;
const PATIENCE: Duration = Duration::from_secs(10);
/// The page loads nothing from anywhere else.
const HEADERS: &str = "Cache-Control: no-store\r\nConnection: close\r\nX-Content-Type-Options: nosniff\r\n\
    Content-Security-Policy: default-src 'none'; connect-src 'self'; img-src data:; \
    script-src 'unsafe-inline'; style-src 'unsafe-inline'\r\n";

pub struct Reply(TcpStream);

impl Reply {
    pub fn send(self, kind: &str, body: &str) {
        self.write("200 OK", kind, body);
    }

    pub fn refuse(self) {
        self.write("404 Not Found", "text/plain", "Open the whole address that the program printed.\n");
    }

    /// A browser that has gone is no error.
    fn write(mut self, status: &str, kind: &str, body: &str) {
        let length = body.len();
        let head =
            format!("HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{HEADERS}\r\n");
        _ = self.0.write_all((head + body).as_bytes());
    }
}

/// Calls `answer` with the path of each request, for as long as the process lives.
pub fn serve(listener: TcpListener, answer: impl Fn(&str, Reply) + Send + Sync + 'static) -> io::Result<()> {
    let answer = Arc::new(answer);
    let accept = move || {
        for stream in listener.incoming() {
            match stream {
                // Each connection holds one count.
                Ok(stream) if Arc::strong_count(&answer) <= MOST_CONNECTIONS => {
                    let answer = answer.clone();
                    _ = thread::Builder::new()
                        .spawn(move || path(&stream).map(|path| answer(&path, Reply(stream))));
                }
                Ok(_) => {}
                // Such as a lack of file descriptors, which would make this loop spin.
                Err(_) => thread::sleep(Duration::from_millis(100)),
            }
        }
    };
    thread::Builder::new().spawn(accept).map(drop)
}

fn path(stream: &TcpStream) -> Option<String> {
    stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_write_timeout(Some(PATIENCE))).ok()?;
    let mut lines = BufReader::new(stream.take(LONGEST_REQUEST)).split(b'\n').map_while(Result::ok);
    let first = String::from_utf8(lines.next()?).ok()?;
    lines.find(|line| line.trim_ascii().is_empty())?;
    Some(first.strip_prefix("GET ")?.split(' ').next()?.into())
}

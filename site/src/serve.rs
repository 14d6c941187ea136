//! The development server, which rebuilds on each edit and then reloads the browser.

use std::{
    net::{IpAddr, Ipv4Addr, TcpListener},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use axum::Router;
use eyre::{Result, WrapErr};
use notify::{Event, RecursiveMode, Watcher};
use tower_http::services::ServeDir;
use tower_livereload::{LiveReloadLayer, Reloader};

use crate::{compile::Mode, preview::PublicUrl, site};

const SOURCES: [&str; 8] =
    ["src", "crates", "style", "public", "site/web", "index.html", "Cargo.toml", "Cargo.lock"];

/// One save can be several events.
const QUIET: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on
    #[arg(short, long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    address: IpAddr,
    /// The port to listen on
    #[arg(short, long, default_value_t = 8080)]
    port: u16,
    /// Serve the release build
    #[arg(long)]
    release: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let mode = if options.release { Mode::Release } else { Mode::Quick };
    let out = Path::new("target/serve");
    let (edited, edits) = mpsc::channel();
    let root = std::env::current_dir()?;
    let sources = SOURCES.map(|source| root.join(source));
    let watched = sources.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let Ok(Event { kind, paths, .. }) = event else { return };
        let is_source = |path: &_| sources.iter().any(|source| Path::starts_with(path, source));
        if !kind.is_access() && paths.iter().any(|path| is_source(path.as_path())) {
            let _ = edited.send(());
        }
    })?;
    // Files are watched through their folder, as many editors save by replacing them.
    watcher.watch(&root, RecursiveMode::NonRecursive)?;
    for folder in watched.iter().filter(|source| source.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }

    // The port opens after the first build, so that whoever waits for it finds the app there.
    build(mode, out);
    let listener = TcpListener::bind((options.address, options.port))
        .wrap_err_with(|| format!("listening on port {}", options.port))?;
    listener.set_nonblocking(true)?;
    eprintln!("Serving at http://{}", listener.local_addr()?);

    let live_reload = LiveReloadLayer::new();
    let reloader = live_reload.reloader();
    thread::spawn(move || rebuild_on(&edits, mode, out, &reloader));
    let app = Router::new().fallback_service(ServeDir::new(out)).layer(live_reload);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })?)
}

fn rebuild_on(edits: &Receiver<()>, mode: Mode, out: &Path, reloader: &Reloader) {
    while edits.recv().is_ok() {
        while edits.recv_timeout(QUIET).is_ok() {}
        if build(mode, out) {
            reloader.reload();
        }
    }
}

/// A failure is only reported, as the next edit may mend it.
fn build(mode: Mode, out: &Path) -> bool {
    // A service worker would hold each edit back as an update.
    site::build(mode, out, false, &PublicUrl::default())
        .inspect_err(|error| eprintln!("Not built: {error:#}"))
        .is_ok()
}

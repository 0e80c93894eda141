//! Rebuilds the binary when a file is added to one of the embedded folders.

fn main() {
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=static");
}

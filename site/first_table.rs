//! Prints the templates that a release's page holds. It stands apart from the rest of the build hook so that
//! `./dev serve` need not compile the app twice.

fn main() {
    print!("{}", nim::prerender());
}

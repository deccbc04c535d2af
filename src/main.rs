fn main() {
    nim::mount();
}

fn main() -> std::process::ExitCode {
    wakka::run_command()
}

#include "app/cli/frame/command.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

std::string longOptionsOf(const Usage& command) {
    std::string names = "--help";
    for (const Option& option : command.options) {
        names += option.positional() ? "" : " " + option.longName();
    }
    return names;
}

std::string bashCompletion(const Usage& program) {
    std::string commands;
    std::string cases;
    for (const Usage& command : program.commands) {
        commands += command.name + " ";
        cases += fmt::format("      {}) words='{}' ;;\n", command.name, longOptionsOf(command));
    }
    return fmt::format(R"(_cascade() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  elif [[ $typed == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}}
complete -o default -F _cascade cascade
)",
                       commands, cases);
}

std::string zshCompletion(const Usage& program) {
    std::string commands;
    std::string cases;
    for (const Usage& command : program.commands) {
        commands += " " + command.name;
        cases += fmt::format("    {}) compadd -- {} ;;\n", command.name, longOptionsOf(command));
    }
    return fmt::format(R"(#compdef cascade
if ((CURRENT == 2)); then
  compadd --{}
elif [[ $PREFIX == -* ]]; then
  case $words[2] in
{}  esac
else
  _files
fi
)",
                       commands, cases);
}

class Completion : public Command {
public:
    explicit Completion(const Usage& program) : program_(program) {}

    Usage declare() override {
        Usage usage{"completion", "Print a shell completion script"};
        static constexpr std::array<std::string_view, 2> shells{"bash", "zsh"};
        usage.require("SHELL", "bash or zsh", choiceOf(shells, [this](size_t shell) { bash_ = shell == 0; }));
        usage.footer =
            "Examples:\n  source <(cascade completion bash)\n  cascade completion zsh > ~/.zfunc/_cascade";
        return usage;
    }

    Exit run(Console& console) override {
        console.print(bash_ ? bashCompletion(program_) : zshCompletion(program_));
        return Exit::Done;
    }

private:
    const Usage& program_;
    bool bash_ = true;
};

} // namespace

std::unique_ptr<Command> makeCompletion(const Usage& program) {
    return std::make_unique<Completion>(program);
}

} // namespace cascade::cli

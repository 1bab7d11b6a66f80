#include "app/cli/commands.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

std::vector<std::string> longOptionsOf(const CLI::App& command) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) {
        if (!option->get_group().empty()) {
            names.insert(names.end(), option->get_lnames().begin(), option->get_lnames().end());
        }
    }
    return names;
}

std::string bashCompletion(const CLI::App& program) {
    std::string commands;
    std::string cases;
    for (const CLI::App* command : program.get_subcommands({})) {
        commands += command->get_name() + " ";
        cases += fmt::format("      {}) words='--{}' ;;\n", command->get_name(),
                             fmt::join(longOptionsOf(*command), " --"));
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

std::string zshCompletion(const CLI::App& program) {
    std::string commands;
    std::string cases;
    for (const CLI::App* command : program.get_subcommands({})) {
        commands += " " + command->get_name();
        cases += fmt::format("    {}) compadd -- --{} ;;\n", command->get_name(),
                             fmt::join(longOptionsOf(*command), " --"));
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
    CLI::App* declare(CLI::App& program) override {
        program_ = &program;
        CLI::App* command = program.add_subcommand("completion", "Print a shell completion script");
        command->add_option("SHELL", shell_, "bash or zsh")
            ->required()
            ->check(CLI::IsMember({"bash", "zsh"}).description(""))
            ->type_name("");
        return command->footer(
            "Examples:\n  source <(cascade completion bash)\n  cascade completion zsh > ~/.zfunc/_cascade");
    }

    Exit run(Console& console) override {
        console.print(shell_ == "bash" ? bashCompletion(*program_) : zshCompletion(*program_));
        return Exit::Done;
    }

private:
    const CLI::App* program_ = nullptr;
    std::string shell_;
};

} // namespace

std::unique_ptr<Command> makeCompletion() { return std::make_unique<Completion>(); }

} // namespace cascade::cli

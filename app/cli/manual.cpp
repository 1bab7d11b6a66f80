#include "app/cli/commands.h"

#include <fmt/core.h>

namespace cascade::cli {
namespace {

std::string roff(std::string_view text) {
    // At the start of a line, \& keeps a dot or an apostrophe from being a request.
    std::string escaped = "\\&";
    for (const char c : text) {
        switch (c) {
        case '\\': escaped += "\\e"; break;
        case '-': escaped += "\\-"; break;
        case '\'': escaped += "\\(aq"; break;
        case '\n': escaped += "\n\\&"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

std::string manualSection(const CLI::App& command) {
    std::string synopsis = "cascade " + command.get_name() + " [OPTIONS]";
    std::string options;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr() || option->get_group().empty()) {
            continue;
        }
        std::string name = option->get_name(true, !option->get_positional());
        if (option->get_positional()) {
            name += option->get_items_expected_max() > 1 ? "..." : "";
            synopsis += " " + name;
        } else if (option->get_items_expected_max() > 0) {
            name += " " + option->get_type_name();
        }
        options += fmt::format(".TP\n.B {}\n{}\n", roff(name), roff(option->get_description()));
    }
    return fmt::format(".SS {}\n{}.\n{}.PP\n.nf\n{}\n.fi\n", roff(synopsis), roff(command.get_description()),
                       options, roff(command.get_footer()));
}

class Manual : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        program_ = &program;
        return program.add_subcommand("manual", "Print the manual page")
            ->footer("Examples:\n  cascade manual | man -l -");
    }

    Exit run(Console& console) override {
        console.print(fmt::format(R"(.\" -*- coding: UTF-8 -*-
.TH CASCADE 1 "" "cascade {}"
.SH NAME
cascade, cascade\-gui \- record and debug a scoring cascade
.SH SYNOPSIS
.B cascade
COMMAND [OPTIONS] [FILE...]
.br
.B cascade\-gui
[FILE...] [\-\-hand ID] [\-\-event N] [\-\-screenshot F.png]
.SH DESCRIPTION
{}
.PP
.nf
{}
.fi
.SH COMMANDS
)",
                                  CASCADE_VERSION, roff(program_->get_description()),
                                  roff(program_->get_footer())));
        for (const CLI::App* command : program_->get_subcommands({})) {
            console.print(manualSection(*command));
        }
        return Exit::Done;
    }

private:
    const CLI::App* program_ = nullptr;
};

} // namespace

std::unique_ptr<Command> makeManual() { return std::make_unique<Manual>(); }

} // namespace cascade::cli

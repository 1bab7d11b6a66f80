#include "app/cli/frame/command.h"

#include <fmt/format.h>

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

std::string manualSection(const Usage& command) {
    std::string synopsis = "cascade " + command.name + " [OPTIONS]";
    std::string options;
    for (const Option& option : command.options) {
        std::string name = option.names;
        if (option.positional()) {
            name += option.reader.repeated ? "..." : "";
            synopsis += " " + name;
        } else if (!option.flag()) {
            name += " " + option.valueName;
        }
        options += fmt::format(".TP\n.B {}\n{}\n", roff(name), roff(option.help));
    }
    return fmt::format(".SS {}\n{}.\n{}.PP\n.nf\n{}\n.fi\n", roff(synopsis), roff(command.summary), options,
                       roff(command.footer));
}

class Manual : public Command {
public:
    explicit Manual(const Usage& program) : program_(program) {}

    Usage declare() override {
        return {"manual", "Print the manual page", "Examples:\n  cascade manual | man -l -"};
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
                                  CASCADE_VERSION, roff(program_.summary), roff(program_.footer)));
        for (const Usage& command : program_.commands) {
            console.print(manualSection(command));
        }
        return Exit::Done;
    }

private:
    const Usage& program_;
};

} // namespace

std::unique_ptr<Command> makeManual(const Usage& program) { return std::make_unique<Manual>(program); }

} // namespace cascade::cli

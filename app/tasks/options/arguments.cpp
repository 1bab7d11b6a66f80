#include "app/tasks/options/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace cascade {
namespace {

void give(const Option& option, const std::string& value) {
    if (const auto taken = option.reader.take(value); !taken) {
        throw CLI::ValidationError(option.longName(), taken.error());
    }
}

CLI::Option* declared(CLI::App& parser, const Option& option) {
    if (option.flag()) {
        return parser.add_flag_function(
            option.names, [&option](int64_t count) { give(option, count > 0 ? "true" : "false"); },
            option.help);
    }
    const auto giveAll = [&option](const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            give(option, value);
        }
        return true;
    };
    CLI::Option* added = parser.add_option(option.names, CLI::callback_t(giveAll), option.help);
    if (option.reader.repeated) {
        added->expected(1, -1)->allow_extra_args(option.positional());
    }
    return added->type_name(option.valueName)->required(option.required);
}

void declareAll(CLI::App& parser, const Usage& usage) {
    for (const Option& option : usage.options) {
        CLI::Option* added = declared(parser, option)->group(option.group);
        if (!option.excludes.empty()) {
            added->excludes(parser.get_option(option.excludes));
        }
    }
    for (const Usage& command : usage.commands) {
        declareAll(*parser.add_subcommand(command.name, command.summary), command);
    }
    parser.require_subcommand(usage.commands.empty() ? 0 : 1);
    parser.footer(usage.footer);
}

} // namespace

ParsedArguments parseArguments(const Usage& program, std::span<const char* const> arguments) {
    CLI::App parser(program.summary, program.name);
    parser.set_version_flag("--version", program.name + " " CASCADE_VERSION);
    parser.get_formatter()->column_width(28);
    declareAll(parser, program);
    ParsedArguments parsed;
    try {
        parser.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        parser.exit(request, answer);
        parsed.answer = answer.str();
    } catch (const CLI::ParseError& error) {
        parsed.error = error.what();
    }
    for (size_t position = 0; position < program.commands.size(); ++position) {
        if (parser.got_subcommand(program.commands[position].name)) {
            parsed.command = position;
        }
    }
    return parsed;
}

} // namespace cascade

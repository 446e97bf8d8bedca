//! Help and usage errors in the player's language. clap parses; the words are ours.

use std::error::Error as _;
use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use super::PROGRAM;
use crate::launch::values::{Choice, not_one_of, quoted};
use crate::text::{Language, Phrase, msg};

/// Arguments to try, each with the id of the help that ends in it.
const EXAMPLES: [(&str, &str); 17] = [
    ("help", "--level expert --no-guess"),
    ("help", "--daily"),
    ("help", "console"),
    ("help", "analyze screenshot.png"),
    ("help", "review game.avf"),
    ("help-console", "console --level intermediate --no-guess"),
    ("help-console", "console --duel medium"),
    ("help-generate", "generate --level expert --no-guess --seed 7 --format code"),
    ("help-inspect", "inspect game.avf --json"),
    ("help-convert", "convert game.avf --to challenge --name Ada"),
    ("help-analyze", "analyze screenshot.png"),
    ("help-analyze", "analyze position.txt --mines 40"),
    ("help-puzzle", "puzzle --pattern 1-2-1 --seed 7"),
    ("help-puzzle-make", "puzzle make --shape hex --clues line,runs --grade hard"),
    ("help-review", "review game.avf"),
    ("help-autoplay", "autoplay --level expert --games 1000"),
    ("help-theme", "theme new mine --from classic"),
];

/// Gives a command, its options and its subcommands their help.
///
/// A command's is the message `help-NAME`, as in `help-theme-new`. An option's is `help-arg-ID`.
pub(super) fn translate(command: Command, language: &Language) -> Command {
    let mut command = translate_tree(command, "help", language);
    // Building adds the `help` subcommands, and only then can they be reached.
    command.build();
    translate_help_subcommands(command, language)
}

fn translate_tree(command: Command, id: &str, language: &Language) -> Command {
    let say = |id: &str| language.say(&msg!(id.to_owned()));
    let style = *command.get_styles().get_usage();
    let usage = say("help-heading-usage");
    let mut examples = String::new();
    for (nth, (_, arguments)) in EXAMPLES.iter().filter(|&&(help, _)| help == id).enumerate() {
        if nth == 0 {
            examples = format!("\n\n{style}{}:{style:#}", say("help-heading-examples"));
        }
        examples += &format!("\n  {PROGRAM} {arguments}");
    }
    command
        .display_name(PROGRAM)
        .about(say(id))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{examples}"
        ))
        .subcommand_help_heading(say("help-heading-commands"))
        .mut_args(|arg| {
            let heading = match arg.get_help_heading() {
                Some(heading) => say(&format!("help-heading-{heading}")),
                None if arg.is_positional() => say("help-heading-arguments"),
                None => say("help-heading-options"),
            };
            let help = say(&format!("help-arg-{}", arg.get_id()).replace('_', "-"));
            let takes_value = arg.get_action().takes_values();
            // clap would label these in English, so the messages name them instead.
            let arg = arg.hide_possible_values(takes_value);
            arg.help(help).long_help(None).help_heading(heading)
        })
        .mut_subcommands(|subcommand| {
            let id = format!("{id}-{}", subcommand.get_name());
            translate_tree(subcommand, &id, language)
        })
}

fn translate_help_subcommands(command: Command, language: &Language) -> Command {
    command.mut_subcommands(|subcommand| match subcommand.get_name() {
        "help" => subcommand.about(language.say(&msg!("help-help"))),
        _ => translate_help_subcommands(subcommand, language),
    })
}

/// Lets `--mines -3` reach its parser, which names the fault, and not pass for an unknown flag.
pub(super) fn accept_negative_values(command: Command) -> Command {
    let accept = |arg: Arg| {
        let is_option_with_value = !arg.is_positional() && arg.get_action().takes_values();
        arg.allow_negative_numbers(is_option_with_value)
    };
    command.mut_args(accept).mut_subcommands(accept_negative_values)
}

/// Says what clap found wrong.
pub(super) fn describe(error: &clap::Error) -> Phrase {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let option = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let bad_value = |cause: Phrase| msg!("usage-value", option = option.as_str(), cause = cause);
    let problem = match (error.kind(), error.source().and_then(|source| source.downcast_ref())) {
        (_, Some(BadValue(cause))) => bad_value(cause.clone()),
        (ErrorKind::InvalidValue, _) if value.is_empty() => msg!("usage-no-value", option = option),
        (ErrorKind::InvalidValue, _) => {
            bad_value(not_one_of(&value, [context(ContextKind::ValidValue).as_str()]))
        }
        (ErrorKind::TooManyValues, _) => msg!("usage-takes-no-value", option = option),
        (ErrorKind::UnknownArgument, _) => msg!("usage-unexpected", text = quoted(&option)),
        (ErrorKind::InvalidSubcommand, _) => {
            msg!("usage-unexpected", text = quoted(&context(ContextKind::InvalidSubcommand)))
        }
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg) {
            other if other == option => msg!("usage-repeated", option = option),
            other => msg!("usage-conflict", option = option, other = other),
        },
        (ErrorKind::MissingRequiredArgument, _) => msg!("usage-missing", option = option),
        (ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            msg!("usage-missing-command")
        }
        (ErrorKind::InvalidUtf8, _) => msg!("usage-not-text"),
        (kind, _) => Phrase::verbatim(kind),
    };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    match suggestions.map(context).into_iter().find(|suggestion| !suggestion.is_empty()) {
        Some(suggestion) => msg!("usage-suggestion", problem = problem, suggestion = suggestion),
        None => problem,
    }
}

/// Carries a message through clap, which wants an error.
#[derive(Debug, thiserror::Error)]
#[error("{}", Language::default().say(.0))]
struct BadValue(Phrase);

/// Lets clap use one of our value parsers.
#[derive(Clone)]
pub(super) struct Parser<T> {
    parse: fn(&str) -> Result<T, Phrase>,
    /// What a shell offers to complete.
    words: Vec<&'static str>,
}

pub(super) fn parser<T>(parse: fn(&str) -> Result<T, Phrase>) -> Parser<T> {
    Parser { parse, words: Vec::new() }
}

pub(super) fn choice<T: Choice>() -> Parser<T> {
    parser(T::parse).offering(T::ALL.iter().map(|choice| choice.word()))
}

impl<T> Parser<T> {
    pub(super) fn offering(self, words: impl Iterator<Item = &'static str>) -> Self {
        Self { words: words.collect(), ..self }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Parser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = self.parse;
        (move |text: &str| parse(text).map_err(BadValue)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.words.iter().map(PossibleValue::new);
        if self.words.is_empty() { None } else { Some(Box::new(words)) }
    }
}

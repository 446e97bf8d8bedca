//! The lessons in `assets/lessons/`: a folder a chapter, in the order of their numbers.

use std::sync::LazyLock;

use minesweeper_core::learn::Lesson;
use minesweeper_core::rules::Shape;
use minesweeper_core::solve::Pattern;

use super::picture::{Excerpt, excerpt_of};
use crate::embedded;
use crate::text::{Phrase, msg};

/// A lesson of the course that has not been read yet: reading has the solver check each page.
#[derive(Debug, PartialEq)]
pub(crate) struct CourseLesson {
    /// The name that the lesson's progress is stored under.
    pub(crate) name: &'static str,
    /// The lesson's chapter. The tutorial has none.
    pub(crate) chapter: Option<&'static str>,
    pub(super) excerpt: Excerpt,
    text: &'static str,
}

static LESSONS: LazyLock<Vec<CourseLesson>> = LazyLock::new(|| {
    let unnumbered = |name: &'static str| name.split_once('-').map_or(name, |(_, rest)| rest);
    let lesson = |(path, bytes): (&'static str, &'static [u8])| {
        let path = path.strip_suffix(".lesson")?;
        let (chapter, name) = path.split_once('/').unzip();
        let text = str::from_utf8(bytes).ok()?;
        Some(CourseLesson {
            name: name.map_or(path, unnumbered),
            chapter: chapter.map(unnumbered),
            excerpt: excerpt_of(text),
            text,
        })
    };
    let mut all: Vec<_> = embedded::under("lessons/").filter_map(lesson).collect();
    all.sort_by_key(|lesson| lesson.chapter.is_some());
    all
});

pub(crate) fn tutorial() -> &'static CourseLesson {
    &LESSONS[0]
}

pub(crate) fn lessons() -> &'static [CourseLesson] {
    &LESSONS[1..]
}

/// The lesson that introduces a pattern.
pub(crate) fn lesson_on(pattern: Pattern) -> Option<&'static CourseLesson> {
    lessons().iter().find(|lesson| lesson.heading("idea:") == Some(pattern.name()))
}

/// The lessons that a shape needs: that of its kind unless it is squares, and that on wrapping.
pub(crate) fn lessons_for(shape: Shape) -> impl Iterator<Item = &'static CourseLesson> {
    let is_needed = move |lesson: &&CourseLesson| {
        lesson
            .shape()
            .is_some_and(|own| if own.wraps { shape.wraps } else { own.kind == shape.kind })
    };
    lessons().iter().filter(is_needed)
}

/// A lesson's text as it stands or, for one such as `{lesson-holes-1}`, that message.
pub(crate) fn words(text: &str) -> Phrase {
    let id = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let message = id.filter(|id| id.starts_with("lesson-")).map(|id| msg!(id.to_owned()));
    message.filter(Phrase::exists).unwrap_or_else(|| Phrase::verbatim(text))
}

impl CourseLesson {
    pub(crate) fn title(&self) -> Phrase {
        words(self.heading("lesson:").unwrap_or(self.name))
    }

    /// The shape that the lesson introduces, if it is about one.
    pub(crate) fn shape(&self) -> Option<Shape> {
        self.heading("shape:")?.parse().ok()
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        LESSONS.iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }

    pub(super) fn read(&self) -> Lesson {
        Lesson::parse(self.text).expect("a test reads every lesson")
    }

    fn heading(&self, key: &str) -> Option<&'static str> {
        self.text.lines().find_map(|line| line.strip_prefix(key)).map(str::trim)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use minesweeper_core::learn::Goal;

    use super::*;
    use crate::text::Language;

    /// Reading is what has the solver prove each answer, and that each position needs the idea.
    #[test]
    fn every_lesson_is_proven_and_needs_its_idea() {
        for lesson in LESSONS.iter() {
            let read =
                Lesson::parse(lesson.text).unwrap_or_else(|it| panic!("{}: {it}", lesson.name));
            let goals = Vec::from_iter(read.pages.iter().map(|page| page.exercise.goal()));
            assert_ne!(goals.last(), Some(&Goal::Look), "{} sets nothing", lesson.name);
            let sets_proofs =
                goals.iter().any(|goal| matches!(goal, Goal::OpenOne | Goal::OpenAll));
            let is_in_course = lesson.chapter.is_some();
            assert!(read.idea.is_some() || !(sets_proofs && is_in_course), "{}", lesson.name);
        }
    }

    #[test]
    fn the_course_is_long_enough_and_teaches_every_pattern() {
        let names = BTreeSet::from_iter(lessons().iter().map(|lesson| lesson.name));
        assert!(names.len() == lessons().len() && names.len() >= 24);
        for &pattern in Pattern::ALL {
            assert_eq!(lesson_on(pattern).unwrap().read().idea, Some(pattern));
        }
    }

    #[test]
    fn every_word_of_the_course_is_a_short_message() {
        for lesson in LESSONS.iter() {
            let Lesson { title, pages, .. } = lesson.read();
            for text in pages.iter().map(|page| &page.words).chain([&title]) {
                assert!(text.is_empty() || words(text).id() != "verbatim", "{text}");
                let mut said = Language::all().map(|language| language.say(&words(text)));
                assert!(said.all(|said| said.chars().count() <= 160), "{text}");
            }
            assert!(lesson.chapter.is_none_or(|name| msg!(format!("chapter-{name}")).exists()));
        }
    }
}

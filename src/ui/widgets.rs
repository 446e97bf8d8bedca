//! The pieces that screens are made of.

use std::sync::Arc;

use super::element::{Behavior, Content};
use super::focus::Focus;
use super::prelude::*;
use crate::platform::Typing;
use crate::settings::Settings;
use crate::theme::package::Art;

/// Words that wrap at the edge of their parent.
pub fn text(words: Phrase, style: Type) -> Element {
    // A file name or a code may be longer than a line.
    wrapped_text(words, style, Justify::Left, LineBreak::WordOrCharacter)
}

/// The text on a button, whose words stay whole.
pub(crate) fn button_text(words: Phrase, style: Type) -> Element {
    wrapped_text(words, style, Justify::Center, LineBreak::WordBoundary)
}

fn wrapped_text(words: Phrase, style: Type, justify: Justify, breaks: LineBreak) -> Element {
    let content = Content::Text { words, style, role: ColorRole::Text, justify, breaks };
    Element { content, ..default() }
}

/// Small, muted text.
pub(crate) fn caption(words: Phrase) -> Element {
    text(words, Type::Small).color(ColorRole::Muted)
}

pub(crate) fn icon(icon: Icon) -> Element {
    Element { content: Content::Icon(icon, ColorRole::Text), ..default() }.size(22.0, 22.0)
}

pub(crate) fn picture(image: &Handle<Image>, part: Option<Rect>) -> Element {
    Element { content: Content::Picture { image: image.clone(), part, opacity: 1.0 }, ..default() }
}

/// A tile as the theme draws it.
pub(crate) fn tile_picture(theme: &ActiveTheme, art: Art, side: f32) -> Element {
    picture(&theme.assets.tiles[art.index()], None).size(side, side)
}

/// The arrow at the end of a line that leads to another page.
pub(crate) fn chevron() -> Element {
    icon(Icon::FORWARD).color(ColorRole::Muted)
}

/// Empty room that pushes its neighbours apart.
pub(crate) fn spacer() -> Element {
    Element::default().share()
}

/// A plate for children one under the other, `gap` logical pixels apart.
pub fn card(gap: f32) -> Element {
    column(gap).surface(Surface::Card).pad(space::L, space::L)
}

/// A card for lines that have their own padding.
pub(crate) fn list_card() -> Element {
    card(0.0).pad(space::S, space::S)
}

/// Gives text or quiet buttons a ground, where they would otherwise lie on the theme's picture.
pub(crate) fn grounded(theme: &ActiveTheme, element: Element) -> Element {
    element.when(theme.has_backdrop(), |bare| bare.surface(Surface::Rounded(ColorRole::Panel)))
}

/// A button with nothing in it yet.
pub(crate) fn pressable(name: Phrase, reaction: impl Into<Reaction>) -> Element {
    row(space::S)
        .centered()
        .surface(Surface::Button)
        .min_width(space::CONTROL)
        .min_height(space::CONTROL)
        .control(name, Behavior::Press(reaction.into()))
}

/// A button with a label, and perhaps an icon before it.
pub fn button(
    symbol: impl Into<Option<Icon>>,
    label: Phrase,
    reaction: impl Into<Reaction>,
) -> Element {
    pressable(label.clone(), reaction)
        .pad(space::M, space::XS)
        .with(symbol.into().map(icon))
        .with(button_text(label, Type::Strong))
}

/// A button with its label under its icon, for rows of many.
pub fn tile_button(symbol: Icon, label: Phrase, reaction: impl Into<Reaction>) -> Element {
    pressable(label.clone(), reaction)
        .pad(space::XS, space::XS)
        .stacked(2.0)
        .min_height(52.0)
        .with(icon(symbol))
        .with(button_text(label, Type::Small))
}

pub(crate) fn icon_button(symbol: Icon, name: Phrase, reaction: impl Into<Reaction>) -> Element {
    pressable(name, reaction).rigid().with(icon(symbol))
}

/// One of a row of alternatives.
pub(crate) fn choice(label: Phrase, chosen: bool, reaction: impl Into<Reaction>) -> Element {
    pressable(label.clone(), reaction)
        .pad(space::XS, space::XS)
        .with(button_text(label, if chosen { Type::Strong } else { Type::Body }))
        .chosen(chosen)
}

/// Like `choice`, on a page where the accent's fill is for the button that starts a game.
pub(crate) fn option(label: Phrase, is_chosen: bool, choose: impl Into<Reaction>) -> Element {
    let words = button_text(label.clone(), if is_chosen { Type::Strong } else { Type::Body });
    let option = pressable(label, choose).grow().pad(space::XS, 0.0).checked(is_chosen);
    match is_chosen {
        true => option.with(words.color(ColorRole::Accent)),
        false => option.quiet().with(words.color(ColorRole::Muted)),
    }
}

/// A label, with a line of explanation under it if it needs one.
pub(crate) fn labelled(label: Phrase, detail: Option<Phrase>) -> Element {
    column(0.0).share().with(text(label, Type::Body)).with(detail.map(caption))
}

/// A line of a list that is pressed as a whole. What is added to it stands after the label.
pub(crate) fn list_button(
    label: Phrase,
    detail: Option<Phrase>,
    reaction: impl Into<Reaction>,
) -> Element {
    let line = pressable(label.clone(), reaction).quiet().pad(space::S, space::XS);
    line.with(labelled(label, detail))
}

pub(crate) fn switch(
    label: Phrase,
    detail: Option<Phrase>,
    on: bool,
    reaction: impl Into<Reaction>,
) -> Element {
    list_button(label, detail, reaction).checked(on).with(switch_track(on))
}

pub(crate) fn switch_track(on: bool) -> Element {
    let knob = Element::default().size(20.0, 20.0);
    row(0.0)
        .size(46.0, 26.0)
        .pad(3.0, 3.0)
        .surface(Surface::Pill(if on { ColorRole::Accent } else { ColorRole::Outline }))
        .when(on, |track| track.justify(JustifyContent::End))
        .with(knob.surface(Surface::Pill(if on { ColorRole::OnAccent } else { ColorRole::Panel })))
}

/// Minus and plus around `middle`. `step` is given -1 or 1, and gives nothing at its limit.
pub(crate) fn stepper(
    name: &Phrase,
    middle: Element,
    step: impl Fn(i8) -> Option<Reaction>,
) -> Element {
    let side = |symbol, verb: &'static str, direction| {
        let reaction = step(direction);
        let enabled = reaction.is_some();
        let reaction = reaction.unwrap_or_else(|| Reaction::new(|_| {}));
        icon_button(symbol, msg!(verb, name = name.clone()), reaction)
            .id(format!("{}-{verb}", name.id()))
            .enabled(enabled)
    };
    let less = side(Icon::MINUS, "less", -1);
    let more = side(Icon::PLUS, "more", 1);
    row(space::XS).with(less).with(middle).with(more)
}

/// A number's name and its stepper, over a slider that is given the number that it points at.
pub(crate) fn number_row(
    name: Phrase,
    shown: Element,
    amount: Amount,
    step: impl Fn(i8) -> Option<Reaction>,
    slide: impl Fn(&mut World, f32) + Send + Sync + 'static,
) -> Element {
    let line = row(space::S).with(labelled(name.clone(), None)).with(stepper(&name, shown, step));
    let id = format!("{}-slider", name.id());
    let share = amount.share(amount.now).unwrap_or(0.0);
    let slider = slider(name, share, move |world, share| slide(world, amount.at(share)));
    column(0.0).with(line).with((amount.least < amount.most).then(|| slider.amount(amount).id(id)))
}

/// What a stepper holds, where it is not typed.
pub(crate) fn stepper_value(value: Phrase) -> Element {
    row(0.0).centered().width(px(72)).with(text(value, Type::Strong))
}

/// An area that follows the pointer while it is held. See [`Behavior::Slide`].
pub(crate) fn slidable(
    name: Phrase,
    slide: impl Fn(&mut World, Vec2) + Send + Sync + 'static,
) -> Element {
    Element::default().control(name, Behavior::Slide(Arc::new(slide)))
}

pub(crate) fn slider(
    name: Phrase,
    share: f32,
    slide: impl Fn(&mut World, f32) + Send + Sync + 'static,
) -> Element {
    let knob = Element::default()
        .size(18.0, 18.0)
        .surface(Surface::Pill(ColorRole::Accent))
        .pinned(UiRect { left: percent(share * 100.0), ..UiRect::AUTO })
        .style(|node| node.margin.left = px(-9));
    slidable(name, move |world, at| slide(world, at.x))
        .amount(Amount::out_of((share * 100.0).round(), 100.0))
        .style(|node| node.margin = UiRect::horizontal(px(9)))
        .height(space::CONTROL)
        .align(AlignItems::Center)
        .rigid()
        .with(progress_bar(share))
        .with(knob)
}

pub(crate) fn progress_bar(share: f32) -> Element {
    colored_bar(share, ColorRole::Accent)
}

pub(crate) fn colored_bar(share: f32, fill: ColorRole) -> Element {
    let bar = |role, width: f32| {
        Element::default().surface(Surface::Pill(role)).width(percent(width * 100.0)).height(6.0)
    };
    bar(ColorRole::Outline, 1.0).with(bar(fill, share.clamp(0.0, 1.0)))
}

/// A setting that is typed.
#[derive(Clone, Copy)]
pub(crate) struct TextSetting {
    pub(crate) read: fn(&Settings) -> &str,
    pub(crate) write: fn(&mut Settings, String),
}

impl TextSetting {
    pub(crate) fn typed_as(self, typing: Typing) -> Editable {
        let Self { read, write } = self;
        Editable {
            typing,
            read: Arc::new(move |world| read(world.resource::<Preferences>()).to_owned()),
            write: Arc::new(move |world, text| {
                world.trigger(EditPreferences::new(move |now| write(now, text.clone())))
            }),
        }
    }
}

/// A field to type in. `unit` stands after the text, and is not typed.
pub(crate) fn text_field(
    name: Phrase,
    field: Editable,
    value: &str,
    unit: &str,
    focus: &Focus,
) -> Element {
    let caret = Element::default().size(2.0, 20.0).surface(Surface::Flat(ColorRole::Accent));
    let composing = Some(&focus.composing.0).filter(|it| !it.is_empty() && focus.is_on(name.id()));
    row(1.0)
        .centered()
        .surface(Surface::Field)
        .pad(space::S, space::XS)
        .min_height(space::CONTROL)
        .with(text(Phrase::verbatim(value), Type::Strong))
        .with(composing.map(|it| text(Phrase::verbatim(it), Type::Strong).color(ColorRole::Accent)))
        .with(focus.is_on(name.id()).then_some(caret))
        .with((!unit.is_empty()).then(|| text(Phrase::verbatim(unit), Type::Strong)))
        .control(name, Behavior::Type(field))
        .value(Phrase::verbatim(format!("{value}{unit}")))
}

/// A row whose children go on to another line where one is too short.
pub(crate) fn wrapping(gap: f32) -> Element {
    row(gap).style(|node| node.flex_wrap = FlexWrap::Wrap)
}

/// A figure with its name under it.
pub(crate) fn statistic(name: Phrase, value: Phrase, style: Type) -> Element {
    let words = msg!("labelled", label = name.clone(), value = value.clone());
    column(0.0).centered().spoken(words).with(text(value, style)).with(caption(name).center_text())
}

/// Children in rows of `columns` equal cells.
pub(crate) fn grid(columns: u16, gap: f32) -> Element {
    Element::default().gaps(gap, gap).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    })
}

/// Fills its parent, centres `content` at up to `width`, and scrolls if that is too tall.
pub(crate) fn scrolling(width: f32, content: Element) -> Element {
    let padded = column(0.0).rigid().pad(space::M, space::M).up_to(width + 2.0 * space::M);
    let area = column(0.0).share().min_height(0.0).scrolls().align(AlignItems::Center);
    area.with(padded.with(content))
}

/// Like `scrolling`, with `content` in the middle when there is room to spare.
pub(crate) fn scrolling_centered(width: f32, content: Element) -> Element {
    let mut area = scrolling(width, content);
    area.children[0].node.margin = UiRect::vertical(auto());
    area
}

/// A whole page under a title and a back button.
pub fn sheet(form: &Form, title: Phrase, width: f32, content: Element) -> Element {
    titled(form, text(title, Type::Heading), width, scrolling(width, content))
}

/// Like `sheet`, for a `body` that sees to its own scrolling.
pub(crate) fn titled(form: &Form, title: Element, width: f32, body: Element) -> Element {
    let top = if form.is_compact() { space::S } else { space::XL };
    let header = row(space::M)
        .up_to(width + 2.0 * space::M)
        .rigid()
        .pad(space::M, space::XS)
        .style(|node| {
            node.padding.top = px(top);
            node.align_self = AlignSelf::Center;
        })
        .with(icon_button(Icon::BACK, msg!("back"), ClosePanel))
        .with(title);
    column(0.0).surface(Surface::Flat(ColorRole::Background)).with(header).with(body)
}

/// A card under a small heading.
pub(crate) fn section(heading: Phrase, content: Element) -> Element {
    let heading = text(heading, Type::Strong).color(ColorRole::Muted);
    column(space::S).with(row(0.0).pad(space::XS, 0.0).with(heading)).with(content)
}

/// A button with a small one beside it, which leads to more of its kind.
pub(crate) fn with_more(main: Element, more: Element) -> Element {
    row(space::XS).align(AlignItems::Stretch).with(main.share()).with(more)
}

/// A card that stands where a list or a chart would, and says why there is none.
pub(crate) fn empty_card(symbol: Icon, words: Phrase) -> Element {
    card(space::M)
        .centered()
        .pad(space::L, space::XL * 2.0)
        .with(icon(symbol).size(48.0, 48.0).color(ColorRole::Muted))
        .with(text(words, Type::Body).center_text())
}

/// A figure in a column of figures.
pub(crate) fn cell(figure: Element, width: u16) -> Element {
    row(0.0).width(px(width)).rigid().justify(JustifyContent::End).with(figure)
}

"""The way from a choice of rules through the list of rule sets and the editor, and back."""

from functools import partial

from seabattle_qt.core import CLASSIC, Rules
from seabattle_qt.core.rules_text import Parts
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.routes import FriendsRoute, HomeRoute, Route
from seabattle_qt.gui.rules.list_card import RuleSetsCard
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.prompt import Prompt, PromptCard, confirmation


def rule_sets_card(context: Context, *, for_friends: bool) -> RuleSetsCard:
    choices, origin = context.choices, FriendsRoute() if for_friends else HomeRoute()
    then = origin if for_friends else HomeRoute(choice_changed=True)
    card = RuleSetsCard(choices.kept_rules(), choices.rules, context.window)
    card.chosen.connect(partial(_choose, context, then))
    card.edit_wanted.connect(partial(_edit, context, then, in_place=True))
    card.ui.create.clicked.connect(lambda: _edit(context, then, choices.rules, in_place=False))
    card.rejected.connect(lambda: context.intents.go.emit(origin))
    return card


def _edit(
    context: Context, then: Route, rules: Rules, *, in_place: bool, draft: tuple[Parts, str] | None = None
) -> None:
    from seabattle_qt.gui.rules.editor_card import RulesEditorCard
    from seabattle_qt.gui.rules.land_card import LandCard

    def accept() -> None:
        assert card.rules
        if card.name:
            context.choices.keep_rules(card.rules, card.name, in_place_of=original)
        _choose(context, then, card.rules)

    def paint_land() -> None:
        land, parts, name = LandCard(card.parts, context.window), card.parts, card.ui.name.text()
        land.accepted.connect(
            lambda: _edit(context, then, rules, in_place=in_place, draft=(land.parts, name))
        )
        land.rejected.connect(lambda: _edit(context, then, rules, in_place=in_place, draft=(parts, name)))
        context.intents.show_setup.emit(land)

    kept = context.choices.kept_rules()
    original = rules if in_place and rules in kept else None
    card = RulesEditorCard(rules, kept, original, context.window)
    if draft:
        card.take_draft(*draft)
    card.ui.land.clicked.connect(paint_land)
    card.ui.choose.clicked.connect(accept)
    card.ui.forget.clicked.connect(lambda: _ask_to_delete(context, then, rules))
    card.rejected.connect(context.intents.back)
    context.intents.show_setup.emit(card)


def _choose(context: Context, then: Route, rules: Rules) -> None:
    context.choices.rules = rules
    context.intents.go.emit(then)


def _ask_to_delete(context: Context, then: Route, rules: Rules) -> None:
    def delete() -> None:
        context.choices.forget_rules(rules)
        if context.choices.rules == rules:
            context.choices.rules = CLASSIC
        context.intents.back.emit()

    def prompt() -> Prompt:
        text = translate("MoreRules", "“{name}” leaves the list. Its games and statistics stay.")
        text = text.format(name=words.breakable(words.rules_name(rules)))
        title, label = translate("MoreRules", "Delete these rules?"), translate("MoreRules", "Delete")
        return confirmation(title, text, label, delete, cancel)

    cancel = partial(_edit, context, then, rules, in_place=True)
    context.intents.show_setup.emit(PromptCard(prompt, cancel, context.window))

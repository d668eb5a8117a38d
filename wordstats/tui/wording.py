"""Remedies as the app words them."""

from wordstats.common.notices import Step, Wording

for_the_app = Wording(
    {
        Step.ENLARGE_BOARD: "Choose a larger board under Adjust settings.",
        Step.PLAY_UNTIMED: "The menu has one.",
        Step.PRACTISE_LIST: "To have its words hidden: wordstats play --practice --words {name}",
        Step.SEE_GAMES: "Your games are under View statistics.",
        Step.ADD_LIST: "To add a list: wordstats words add",
    }
)

"""Remedies as a page words them."""

from wordstats.common.notices import Step, Wording

for_a_page = Wording(
    {
        Step.ENLARGE_BOARD: "Choose a larger board in Settings.",
        Step.PLAY_UNTIMED: "Start one from Home.",
        Step.PRACTISE_LIST: "To have its words hidden, practise the list from Home.",
        Step.SEE_GAMES: "Your games are under Statistics.",
        Step.SEE_LINKS: "See them under Players and links.",
        Step.SEE_UNDOABLE: "See them under Recently deleted.",
        Step.UNDO_FIRST: "You can do that under Recently deleted.",
        Step.ADD_PLAYER: "Check the spelling.",
        Step.ADD_LIST: "The owner of this server can add a list.",
        Step.REPLACE_LIST: "Choose another name, or edit that list.",
    }
)

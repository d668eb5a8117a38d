"""One tablet, and the people who pick it up in turn."""

import pytest
from sqlalchemy import func, select, update

from tests.support.games import BOARD
from wordstats.household.actor import Actor
from wordstats.household.undo import Undo
from wordstats.model import Game, Player
from wordstats.model.group import Group
from wordstats.model.link import Link, LinkState, Role
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.store.groups import join


@pytest.fixture
def cards(teacher):
    for name in ("Ann", "Bob", "Cy"):
        teacher.post("players", name=name)
    return {card["name"]: card for card in teacher.post("cards").json()}


@pytest.fixture
def tablet(device):
    return device()


@pytest.fixture
def scan(tablet, cards):
    def scan(name, on=tablet):
        on.open(cards[name]["url"])
        return on.tab(cards[name]["player_id"])

    return scan


def names_on(device):
    return [profile["name"] for profile in device.get("/api/me").json()["profiles"]]


def links_by_note(teacher):
    return {link["purpose"].rpartition(": ")[2]: link for link in teacher.get("links").json()}


def revoke(teacher, note):
    assert teacher.request("DELETE", f"links/{links_by_note(teacher)[note]['id']}").is_success


class TestCards:
    @pytest.mark.parametrize("is_typed", [False, True])
    def test_the_next_card_signs_the_last_pupil_out(self, tablet, scan, cards, is_typed):
        ann = scan("Ann")
        if is_typed:
            tablet.post("/sign-in", data={"code": cards["Bob"]["code"]})
        else:
            scan("Bob")
        assert names_on(tablet) == ["Bob"]
        assert tablet.put("/api/me", json={"name": "Ann"}).status_code == 403
        assert ann.get("stats/spelling").status_code == 403
        assert tablet.get(f"/glasses?as={ann.id}").status_code == 403
        assert "card" in ann.get("me").json()["detail"]

    def test_an_old_tabs_word_is_stored_under_nobody_until_its_pupil_is_back(self, teacher, scan):
        ann = scan("Ann")
        ann.post("games", board=BOARD, untimed=True)
        bob = scan("Bob")
        assert {tab.post("games/1/words", word="pet").status_code for tab in (ann, bob)} == {403}
        assert teacher.get("games/1").json()["words"] == []
        scan("Ann")
        assert ann.post("games/1/words", word="pet").json()["accepted"]
        assert bob.get("me").status_code == 403

    def test_not_you_signs_the_pupil_out_and_the_tablet_asks_for_a_card(self, tablet, scan):
        ann = scan("Ann")
        for _ in range(2):
            assert tablet.delete("/api/me/card").status_code == 204
        me = tablet.get("/api/me").json()
        assert (me["player"], me["profiles"], "type_code" in me["may"]) == (None, [], True)
        assert "add_player" not in me["may"]
        assert ann.get("me").status_code == 403
        assert "say who is playing" in tablet.get("/glasses").text

    def test_a_pupil_stays_signed_in_on_their_other_devices(self, device, scan):
        at_home = scan("Ann", on=device())
        scan("Ann")
        scan("Bob")
        assert at_home.get("me").json()["player"] == "Ann"

    def test_a_year_of_hand_overs_adds_no_work_to_a_request(self, household, tablet, scan):
        def rows_after_a_day():
            for name in ("Ann", "Bob"):
                scan(name)
                tablet.delete("/api/me/card")
            with household.db.reading() as session:
                return session.scalar(select(func.count(Link.id)))

        assert rows_after_a_day() == rows_after_a_day()

    @pytest.mark.parametrize("how", ["signs out", "has a new card", "is removed"])
    def test_of_several_cards_that_an_earlier_release_kept_only_the_last_is_good(
        self, household, teacher, tablet, scan, how
    ):
        ann, _, cy = scan("Ann"), scan("Bob"), scan("Cy")
        with household.db.writing() as session:
            session.execute(update(Link).filter_by(role=Role.PLAYER).values(state=LinkState.OPEN))
        assert names_on(tablet) == ["Cy"]
        if how == "signs out":
            cy.request("DELETE", "me")
        elif how == "has a new card":
            teacher.post(f"cards/{cy.id}/replace")
        else:
            teacher.request("DELETE", f"players/{cy.id}")
        assert not ann.get("me").is_success

    def test_a_family_keeps_its_one_tap_switch_and_a_card_is_only_a_visitor(
        self, tablet, invitation, scan
    ):
        mum, _ = tablet.join(invitation, "Mum"), tablet.join(invitation, "Dad")
        scan("Ann")
        tablet.delete("/api/me/card")
        assert names_on(tablet) == ["Dad", "Mum"]
        ann = scan("Ann")
        assert mum.get("me").is_success
        assert ann.post("players", name="Gran").status_code == 201
        assert names_on(tablet) == ["Ann", "Dad", "Gran", "Mum"]
        assert tablet.put("/api/me", json={"name": "Dad"}).status_code == 204
        assert names_on(tablet) == ["Dad", "Gran", "Mum"]

    def test_the_owners_browser_stays_the_owners_and_gains_no_pupil(self, teacher, cards):
        laptop, ann = teacher.device, cards["Ann"]
        assert laptop.open(ann["url"]) == {"as": str(ann["player_id"]), "card": "1"}
        laptop.delete("/api/me/card")
        assert laptop.get("/api/me").json()["role"] == "owner"
        laptop.delete("/api/me")
        assert laptop.get("/api/me").status_code == 401


class TestTakingTurnsByCard:
    def test_a_classmate_is_in_a_round_only_by_their_card(self, scan, cards):
        scan("Bob")
        ann = scan("Ann")
        assert ann.post("rounds", others=["Bob"]).status_code == 403
        wrong = ann.post("rounds", cards=["B" * 10])
        assert (wrong.status_code, "not the code" in wrong.text) == (400, True)
        shown = ann.post("rounds/card", code=cards["Bob"]["code"]).json()
        assert (shown["name"], names_on(ann.device)) == ("Bob", ["Ann"])

    def test_each_turn_needs_its_own_card(self, scan, cards):
        ann = scan("Ann")
        turns = ann.post("rounds", cards=[cards["Bob"]["code"]]).json()["turns"]
        assert [(t["player"], t["is_here"]) for t in turns] == [("Ann", True), ("Bob", False)]
        ann.post("rounds/1/start", game_id=1)
        ann.post("games/1/quit")
        assert ann.post("rounds/1/start", game_id=2).status_code == 403
        bob = scan("Bob")
        assert bob.post("rounds/1/start", game_id=2).json()["player"] == "Bob"
        bob.post("games/2/quit")
        assert len(bob.get("rounds/1").json()["standings"]) == 2
        assert bob.get("games/1/review").status_code == 403

    @pytest.fixture
    def bob_after_a_round(self, scan, cards):
        scan("Ann").post("rounds", cards=[cards["Bob"]["code"]])
        for game_id, name in enumerate(("Ann", "Bob"), 1):
            tab = scan(name)
            tab.post("rounds/1/start", game_id=game_id)
            tab.post(f"games/{game_id}/quit")
        return tab

    def test_so_does_each_turn_of_another_round(self, bob_after_a_round, scan):
        bob = bob_after_a_round
        assert "again" in bob.get("rounds/1").json()["may"]
        due = bob.post("rounds/1/again").json()["due"]
        assert bob.post("rounds/2/start", game_id=due["game_id"]).status_code == 403
        assert scan("Ann").post("rounds/2/start", game_id=due["game_id"]).json()["player"] == "Ann"

    @pytest.mark.parametrize("since", ["an hour has passed", "her card was revoked"])
    def test_an_old_round_cannot_draw_a_classmate_into_another(
        self, bob_after_a_round, household, cards, clock, since
    ):
        if since == "an hour has passed":
            clock.advance(3601)
        else:
            with household.db.writing() as session:
                hers = update(Link).filter_by(player_id=cards["Ann"]["player_id"])
                session.execute(hers.values(state=LinkState.REVOKED))
        assert "again" not in bob_after_a_round.get("rounds/1").json()["may"]
        assert bob_after_a_round.post("rounds/1/again").status_code == 403


class TestInvitations:
    @pytest.fixture
    def oak_and_elm(self, teacher):
        return [teacher.post("links", note=note).json()["url"] for note in ("Oak", "Elm")]

    def test_a_newcomer_is_filed_under_the_invitation_that_was_opened_last(
        self, teacher, tablet, oak_and_elm
    ):
        oak, elm = oak_and_elm
        ann, bob, cy = tablet.join(oak, "ann"), tablet.join(elm, "bob"), tablet.join(oak, "cy")
        tablet.put("/api/me", json={"name": "bob"})
        tablet.post("/api/players", json={"name": "di"})
        bob.request("DELETE", "me")
        tablet.post("/api/players", json={"name": "ed"})
        fay = tablet.join(elm, "fay")
        links = links_by_note(teacher)
        assert links["Oak"]["came_in"] == ["ann", "cy", "di", "ed"]
        assert links["Elm"]["came_in"] == ["bob", "fay"]
        revoke(teacher, "Elm")
        assert [tab.get("me").is_success for tab in (ann, cy, fay)] == [True, True, False]
        assert "withdrawn" in fay.get("me").json()["detail"]

    def test_so_is_someone_who_asks_to_be_let_in(self, teacher, tablet, oak_and_elm, bob):
        oak, elm = oak_and_elm
        tablet.join(oak, "ann")
        tablet.join(elm, "cy")
        tablet.put("/api/me", json={"name": "ann"})
        number = tablet.post("/api/requests", json={"name": "bob"}).json()["number"]
        teacher.post(f"requests/{number}/answer", let_in=True)
        assert links_by_note(teacher)["Elm"]["came_in"] == ["bob", "cy"]

    def test_revoking_one_leaves_anothers_lobby_link(self, teacher, device, oak_and_elm, clock):
        ann = device().join(oak_and_elm[0], "ann")
        teacher.post("matches")
        lobby = teacher.post("matches/1/link").json()["url"]
        clock.advance(1)
        revoke(teacher, "Oak")
        assert device().join(lobby, "bob")
        ann.device.open(lobby)
        assert ann.device.post("/api/players", json={"name": "ann2"}).status_code == 403

    def test_a_revoked_invitation_is_replaced_only_on_request(self, teacher, invitation):
        assert invitation in teacher.post("network/invitation").json()["url"]
        revoke(teacher, "The invitation that the server prints")
        assert teacher.post("network/invitation").json()["url"] is None
        assert [link["role"] for link in teacher.get("links").json()] == ["owner"]
        new = teacher.post("network/invitation", renew=True).json()["url"]
        assert invitation not in new
        assert teacher.post("network/invitation").json()["url"] == new

    def test_revoking_everything_is_a_fresh_start(self, teacher, access, invitation):
        access.revoke_all()
        assert access.invitation_to_show() not in (None, invitation)


class TestRemovalAndMerging:
    def test_a_removed_player_is_told_why_though_others_are_still_there(
        self, teacher, tablet, invitation, clock
    ):
        ann, bob = tablet.join(invitation, "ann"), tablet.join(invitation, "bob")
        teacher.request("DELETE", f"players/{ann.id}")
        assert ann.get("news").json()["detail"].startswith("Your profile has been removed. Ask al")
        assert "has been removed" in tablet.get("/api/me").json()["shut_out"]
        clock.advance(8 * 86_400)
        assert bob.get("me").json()["shut_out"] is None

    def test_the_next_pupil_is_not_told_of_an_earlier_ones_removal(self, teacher, tablet, scan):
        ann, bob = scan("Ann"), scan("Bob")
        tablet.delete("/api/me/card")
        teacher.request("DELETE", f"players/{ann.id}")
        assert "removed" in ann.get("me").text
        assert "removed" not in bob.get("me").text + tablet.get("/").text

    def test_a_player_who_is_merged_in_mid_match_plays_on(self, teacher, pupil, household):
        annie, ann, anne = pupil("annie"), pupil("ann"), pupil("anne")
        teacher.post("matches")
        annie.post("matches/1/join")
        teacher.post("matches/1/start")
        game_id = annie.get("matches/1").json()["game_id"]
        with household.db.reading() as session:
            words = list(session.get_one(Game, game_id).board.common_words)
        annie.post(f"games/{game_id}/words", word=words[0])
        for count, (old, kept, name) in enumerate([(annie, ann, "ann"), (ann, anne, "anne")], 2):
            teacher.post(f"players/{old.id}/merge", into=kept.id)
            game = annie.post(f"games/{game_id}/words", word=words[count]).json()["game"]
            assert (game["player"], len(game["words"])) == (name, count)
            standings = annie.get("matches/1").json()["standings"]
            assert [one["player"] for one in standings if one["you"]] == [name]

    def test_a_merged_players_number_opens_nothing_on_another_device(self, teacher, pupil):
        annie, ann, bob = pupil("annie"), pupil("ann"), pupil("bob")
        teacher.post(f"players/{annie.id}/merge", into=ann.id)
        assert bob.device.tab(annie.id).get("me").status_code == 403

    def test_the_owners_tab_for_a_merged_player_never_becomes_another(self, teacher, pupil):
        annie, ann, _ = pupil("annie"), pupil("ann"), pupil("bob")
        laptop = teacher.device
        laptop.put("/api/me", json={"name": "annie"})
        teacher.post(f"players/{annie.id}/merge", into=ann.id)
        laptop.put("/api/me", json={"name": "ann"})
        assert laptop.tab(annie.id).get("me").json()["player"] == "ann"
        laptop.put("/api/me", json={"name": "bob"})
        assert "merged with another" in laptop.tab(annie.id).post("games").json().get("detail", "")

    def test_undoing_a_merge_gives_the_device_its_own_player_again(self, teacher, pupil, household):
        annie, ann = pupil("annie"), pupil("ann")
        teacher.post(f"players/{annie.id}/merge", into=ann.id)
        Undo(household).undo()
        assert annie.device.tab().get("me").json()["player"] == "annie"
        assert annie.device.tab(ann.id).get("me").status_code == 403


class TestGroups:
    @pytest.fixture
    def sams(self, household, teacher):
        """Oak has Sam and Ann, and Elm another Sam."""
        today, ids = household.clock.now().date(), []
        with household.db.writing() as session:
            oak, elm = Group(name="Oak"), Group(name="Elm")
            for name, group in (("Sam", oak), ("Sam", elm), ("Ann", oak)):
                session.add_all([player := Player(name, DEFAULT_SETTINGS), group])
                session.flush()
                join(session, group, [player.id], today)
                ids.append(player.id)
        return teacher.post("cards", players=ids).json()

    @pytest.mark.parametrize("is_open", [True, False])
    @pytest.mark.parametrize("route", ["players", "requests"])
    def test_the_door_answers_a_pupils_name_as_it_does_any_other(
        self, teacher, device, invitation, sams, route, is_open
    ):
        teacher.request("PUT", "door", open=is_open)

        def answer(name):
            phone = device()
            phone.open(invitation)
            reply = phone.post(f"/api/{route}", json={"name": name})
            told = {k: v for k, v in reply.json().items() if k not in ("id", "number", "token")}
            return reply.status_code, str(told).replace(name, "NAME")

        assert answer("ANN") == answer("SAM") == answer("ZED")

    def test_a_pupil_can_still_ask_and_the_owner_is_not_left_to_guess_between_namesakes(
        self, teacher, tablet, invitation, sams
    ):
        tablet.open(invitation)
        assert "come_back" in tablet.get("/api/me").json()["may"]
        number = tablet.post("/api/requests", json={"name": "sam"}).json()["number"]
        assert "2 players are called" in teacher.post(f"requests/{number}/answer", let_in=True).text
        number = tablet.post("/api/requests", json={"name": "ann"}).json()["number"]
        assert not teacher.get("news").json()["requests"][0]["is_new"]
        teacher.post(f"requests/{number}/answer", let_in=True)
        assert tablet.tab().id == sams[2]["player_id"]

    def test_namesakes_are_told_apart_by_id(self, teacher, tablet, sams):
        ids = [card["player_id"] for card in sams[:2]]
        tablet.open(sams[1]["url"])
        assert tablet.put("/api/me", json={"name": "Sam"}).status_code == 204
        assert tablet.put("/api/me", json={"id": ids[0]}).status_code == 403
        turns = tablet.tab().post("rounds", cards=[sams[0]["code"]]).json()["turns"]
        assert [turn["player_id"] for turn in turns] == ids[::-1]
        games = [teacher.post("oxo", opponent_id=one).json()["id"] for one in (*ids, ids[0])]
        assert games == [1, 2, 1]
        assert tablet.tab().post("oxo", opponent_id=ids[0]).status_code == 403
        assert names_on(teacher.device) == ["alice", "Ann", "Sam (Elm)", "Sam (Oak)"]
        teacher.request("PUT", "me", id=ids[1])
        assert teacher.device.tab().id == ids[1]

    def test_a_terminal_carries_on_with_the_namesake_that_it_names(self, household, alice, sams):
        actor = Actor.owner(alice.id)
        first, _ = (
            OxoHandle.open(household, actor, OxoRequest(name))
            for name in ("Sam (Oak)", "Sam (Elm)")
        )
        assert OxoHandle.unfinished(household, actor, OxoRequest("Sam (Oak)")).id == first.id
        both = RoundRequest(("Sam (Oak)", "Sam (Elm)"))
        begun = RoundHandle.begin(household, actor, both, add_unknown=True)
        assert RoundHandle.unfinished(household, actor, both).id == begun.id

    def test_noughts_and_crosses_confirms_no_pupils_name(self, pupil, device, tablet, sams):
        host, friend = pupil("zoe"), device()
        host.post("oxo", by_link=True)
        friend.open(host.post("oxo/1/link").json()["url"])
        friend.post("/api/seat/join", json={"name": "Ann"})
        assert host.get("oxo/1").json()["seats"]["O"]["name"] == "Ann"
        host.post("oxo", by_link=True)
        link = host.post("oxo/2/link").json()["url"]
        for each in (sams[2]["url"], link):
            tablet.open(each)
        assert tablet.post("/api/seat/join", json={}).json()["seats"]["O"]["name"] == "Ann"
        friend.open(link)
        assert "Ann" not in friend.get("/api/seat?game=2").text
        assert "Ann" not in friend.post("/api/seat/join?game=2", json={"name": "Di"}).text

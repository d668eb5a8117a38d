"""A class comes and goes at random, through the real API. Three things always hold:

1. Every move is stored under the player whom its sender was shown, or was merged into.
2. Nobody who was shut out gets back in without the owner.
3. No one's removal harms another's game.

The test keeps its own account of who should be in, and never asks the server for that.
"""

import os
import random
from collections import Counter
from contextlib import ExitStack
from itertools import count

import pytest
from sqlalchemy import select

from tests.support.devices import Device
from tests.support.games import BOARD
from wordstats.model import Game, PlayedWord
from wordstats.model.guessing import GuessingGame
from wordstats.model.link import Link
from wordstats.model.oxo import OxoSeat

RUNS, STEPS = int(os.environ.get("WORDSTATS_ROOM_RUNS", "4")), 220
WORDS = ["pet", "real", "plant", "tear", "rate", "sin", "line", "sat"]


class Room:
    def __init__(self, household, teacher, devices, chance):
        self.household, self.teacher, self.devices, self.chance = (
            household,
            teacher,
            devices,
            chance,
        )
        self.names = {teacher.id: "alice"}
        self.fresh_names = (f"pupil {number}" for number in count())
        self.invitations = {}  # Each open one's id, by its link.
        self.seen_links = []  # Every way in that was ever on show: its link, and its invitation.
        self.passes = set()  # Device, player, and the invitation that it came by.
        self.signed_out = set()
        self.formerly = set()  # A merged player, with a pass that was theirs.
        self.owners_choice, self.merged_into_choice = teacher.id, set()
        self.barred = {}  # For a device that was shut out: the invitations that existed then.
        self.tabs = [teacher]
        self.games, self.words, self.guessing = {}, set(), {}  # Each game's player; words played.
        self.seats, self.seat_links, self.matches, self.put_out = {}, [], [], set()
        self.done = Counter()
        self.invite()

    def pick(self, things):
        return self.chance.choice(list(things)) if things else None

    def who(self, tab):
        """The player whom it shows, or their new profile while it is held by the same pass."""
        if tab.device is self.teacher.device:
            return self.owners_choice if tab.id in self.merged_into_choice else tab.id
        merged = (p for old, (d, p, _) in self.formerly if (d, old) == (tab.device, tab.id))
        return next(merged, tab.id)

    def may_act(self, tab):
        if tab.device is self.teacher.device:
            return self.who(tab) in self.names
        return any(held[:2] == (tab.device, self.who(tab)) for held in self.passes)

    def take_passes(self, lost):
        self.passes -= lost
        self.formerly = {(old, held) for old, held in self.formerly if held not in lost}

    def send(self, tab, path, **body):
        """The reply if it was accepted, which it may be only from someone who is in."""
        reply = tab.post(path, **body)
        assert reply.status_code < 500
        assert self.may_act(tab) or reply.status_code in (401, 403), path
        return reply.json() if reply.is_success else None

    def pupil(self):
        return self.pick(sorted(set(self.names) - {self.teacher.id}))

    def shut_out(self, applies):
        lost = set(filter(applies, self.passes | self.signed_out))
        for device, _, _ in lost:
            self.barred[device] = set(self.invitations.values())
        self.take_passes(lost)
        self.signed_out -= lost

    # What the owner does.

    def invite(self):
        self.household.clock.advance(1)
        link = self.teacher.post("links").json()["url"]
        self.invitations[link] = self.teacher.get("links").json()[0]["id"]
        self.seen_links.append((link, self.invitations[link]))
        return True

    def revoke(self):
        if link := self.pick(self.invitations):
            link_id = self.invitations.pop(link)
            assert self.teacher.request("DELETE", f"links/{link_id}").is_success
            self.shut_out(lambda held: held[2] == link_id)
        return link

    def rename(self):
        if player := self.pupil():
            self.names[player] = next(self.fresh_names)
            assert self.teacher.request(
                "PATCH", f"players/{player}", name=self.names[player]
            ).is_success
        return player

    def remove(self):
        if player := self.pupil():
            standings = self.standings()
            assert self.teacher.request("DELETE", f"players/{player}").is_success
            del self.names[player]
            self.shut_out(lambda held: held[1] == player)
            for owned in (self.games, self.guessing):
                for game in [game for game, owner in owned.items() if owner == player]:
                    del owned[game]
            self.seats = {seat: owner for seat, owner in self.seats.items() if owner != player}
            assert self.standings() == {entry for entry in standings if entry[1] != player}
        return player

    def merge(self):
        old, kept = self.pupil(), self.pupil()
        if old == kept or not self.teacher.post(f"players/{old}/merge", into=kept).is_success:
            return False
        del self.names[old]
        self.formerly |= {(old, held) for held in self.passes if held[1] == old}
        self.formerly = {(o, (d, kept if p == old else p, by)) for o, (d, p, by) in self.formerly}
        if self.owners_choice == old:
            self.owners_choice = kept
            self.merged_into_choice.add(old)
        self.passes = {(d, kept if p == old else p, by) for d, p, by in self.passes}
        self.signed_out = {(d, kept if p == old else p, by) for d, p, by in self.signed_out}
        self.put_out = {(match, kept if p == old else p) for match, p in self.put_out}
        against_kept = {game for (game, _), owner in self.seats.items() if owner == kept}
        self.seats = {s: p for s, p in self.seats.items() if p != old or s[0] not in against_kept}
        for owned in (self.games, self.guessing, self.seats):
            owned.update({thing: kept for thing, owner in owned.items() if owner == old})
        return True

    def project(self):
        if match := self.pick(self.matches):
            link = self.teacher.post(f"matches/{match}/link").json().get("url", "")
            if "token" in link:
                self.seen_links.append((link, max(self.invitations.values())))
                return True
        return False

    def owners_tab(self):
        chosen = self.pick(self.names)
        self.tabs.append(self.teacher.device.tab(chosen))
        if chosen != self.owners_choice:
            self.owners_choice, self.merged_into_choice = chosen, set()
        return self.teacher.device.put("/api/me", json={"name": self.names[chosen]}).is_success

    # What the class does.

    def arrive(self):
        device, name = self.pick(self.devices), next(self.fresh_names)
        device.open(self.pick(self.seen_links)[0])
        reply = device.post("/api/players", json={"name": name})
        if reply.is_success:
            (invitation,) = [
                k["id"] for k in self.teacher.get("links").json() if name in k["came_in"]
            ]
            assert invitation in set(self.invitations.values()) - self.barred.get(device, set())
            self.admit(device, reply.json()["id"], name, invitation)
        return reply.is_success

    def ask(self):
        device, player = self.pick(self.devices), self.pupil()
        device.open(self.pick(self.seen_links)[0])
        reply = device.post("/api/requests", json={"name": self.names.get(player, "nobody")})
        if not (player and reply.is_success):
            return False
        self.tabs.append(device.tab(player))
        self.check_who_is_in(self.tabs[-1])
        let_in, number = self.chance.random() < 0.7, reply.json()["number"]
        assert self.teacher.post(f"requests/{number}/answer", let_in=let_in).is_success
        if let_in:
            with self.household.db.reading() as session:
                invitation = session.get(Link, number).parent_id
            assert invitation in self.invitations.values()
            self.admit(device, player, self.names[player], invitation)
        return let_in

    def admit(self, device, player, name, invitation):
        self.names[player] = name
        self.passes.add((device, player, invitation))
        self.tabs.append(device.tab(player))

    def switch(self):
        device, player = self.pick(self.devices), self.pick(self.names)
        self.tabs.append(device.tab(player))
        switched = device.put("/api/me", json={"name": self.names[player]}).is_success
        assert switched == self.may_act(self.tabs[-1])
        return switched

    def sign_out(self):
        tab = self.tab()
        if tab.device is self.teacher.device or not tab.request("DELETE", "me").is_success:
            return False
        leaving = {held for held in self.passes if held[:2] == (tab.device, self.who(tab))}
        self.signed_out |= leaving
        self.take_passes(leaving)
        return True

    def tab(self):
        """Mostly one that is still in, or little would ever be played."""
        live = [tab for tab in self.tabs if self.may_act(tab)]
        return self.pick(live if self.chance.random() < 0.8 else self.tabs)

    def start_game(self):
        tab = self.tab()
        if game := self.send(tab, "games", board=BOARD, untimed=True):
            self.games[game["id"]] = self.who(tab)
        return game

    def play_word(self):
        tab, word = self.tab(), self.pick(WORDS)
        own = [game for game, player in self.games.items() if player == self.who(tab)]
        game = self.pick(own if self.chance.random() < 0.6 else self.games)
        if reply := game and self.send(tab, f"games/{game}/words", word=word):
            assert self.games[game] == self.who(tab)
            if reply["accepted"]:
                self.words.add((game, word))
        return reply

    def guess(self):
        tab = self.tab()
        if game := self.send(tab, "guessing", look="apples"):
            assert self.guessing.setdefault(game["id"], self.who(tab)) == self.who(tab)
            other, some_game = self.tab(), self.pick(self.guessing)
            if self.send(other, f"guessing/{some_game}/guesses", letter=self.pick("aeiostrn")):
                assert self.guessing[some_game] == self.who(other)
        return game

    def offer_seat(self):
        tab = self.tab()
        if game := self.send(tab, "oxo", by_link=True):
            self.seats[game["id"], game["yours"][0]] = self.who(tab)
            self.seat_links.append((game["id"], self.send(tab, f"oxo/{game['id']}/link")["url"]))
        return game

    def take_seat(self):
        tab, offer = self.tab(), self.pick(self.seat_links[-4:])
        if not offer or self.seats.get((offer[0], "X")) == self.who(tab):
            return False
        tab.device.open(offer[1])
        game = self.send(tab, f"seat/join?game={offer[0]}")
        if game and not game["result"]:
            assert game["seats"]["O"]["name"] == self.names[self.who(tab)]
            assert self.seats.setdefault((game["id"], "O"), self.who(tab)) == self.who(tab)
            if game["id"] != offer[0]:
                self.seats[game["id"], "X"] = self.seats[offer[0], "X"]
        return game

    def move(self):
        tab, offer = self.tab(), self.pick(self.seat_links[-4:])
        path = offer and self.pick([f"oxo/{offer[0]}/moves", f"seat/moves?game={offer[0]}"])
        seen = offer and self.teacher.get(f"oxo/{offer[0]}").json()
        if not seen or not seen.get("turn") or (offer[0], seen["turn"]) not in self.seats:
            return False
        square = self.pick([square for square, mark in seen["squares"].items() if not mark])
        if reply := self.send(tab, path, square=square, number=len(seen["moves"]) + 1):
            assert self.seats[offer[0], seen["turn"]] == self.who(tab)
        return reply

    def host(self):
        if match := self.send(self.tab(), "matches", minutes=1):
            self.matches = sorted({*self.matches, match["id"]})[-3:]
        return match

    def in_a_match(self):
        tab, match_id = self.tab(), self.pick(self.matches)
        action = self.pick(["join", "join", "join", "leave", "start", "rematch"])
        if match := match_id and self.send(tab, f"matches/{match_id}/{action}"):
            self.matches = sorted({*self.matches, match["id"]})[-3:]
            joined = any(standing["you"] for standing in match["standings"])
            if joined and tab.device is self.teacher.device:
                self.put_out.discard((match["id"], self.who(tab)))
            assert not (joined and (match["id"], self.who(tab)) in self.put_out)
            if match["game_id"]:
                assert self.games.setdefault(match["game_id"], self.who(tab)) == self.who(tab)
        return match

    def put_someone_out(self):
        match, player = self.pick(self.matches), self.pupil()
        if (
            match
            and player
            and self.teacher.post(f"matches/{match}/put-out", player_id=player).is_success
        ):
            self.put_out.add((match, player))
            return True
        return False

    def wait(self):
        self.household.clock.advance(self.pick([7, 35, 65]))
        return True

    # What always holds.

    def standings(self):
        matches = [self.teacher.get(f"matches/{match}").json() for match in self.matches]
        return {
            (m["id"], s["player_id"], s["score"], m["stage"])
            for m in matches
            for s in m["standings"]
        }

    def check_who_is_in(self, tab):
        reply = tab.get("me")
        assert reply.is_success == self.may_act(tab)
        if reply.is_success:
            assert reply.json()["player"] == self.names[self.who(tab)]

    def check_what_is_stored(self):
        with self.household.db.reading() as session:
            games = dict(session.execute(select(Game.id, Game.player_id)).all())
            words = set(map(tuple, session.execute(select(PlayedWord.game_id, PlayedWord.word))))
            guessing = dict(session.execute(select(GuessingGame.id, GuessingGame.player_id)).all())
            seats = {
                (s.game_id, s.mark): s.player_id
                for s in session.scalars(select(OxoSeat))
                if s.player_id
            }
        assert self.games.items() <= games.items()
        assert words == {(game, word) for game, word in self.words if game in self.games}
        assert (guessing, seats) == (self.guessing, self.seats)


WEIGHTS = {
    **dict.fromkeys(["invite", "revoke", "rename", "owners_tab", "sign_out"], 2),
    **dict.fromkeys(["remove", "merge", "project", "switch", "host", "wait", "guess"], 3),
    **dict.fromkeys(["ask", "start_game", "offer_seat", "put_someone_out"], 5),
    **dict.fromkeys(["arrive", "play_word", "take_seat", "move", "in_a_match"], 12),
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(RUNS))
def test_moves_are_their_senders_the_shut_out_stay_out_and_removal_harms_nobody(
    app, household, teacher, seed
):
    chance = random.Random(seed)
    with ExitStack() as stack:
        stack.enter_context(teacher.device)
        room = Room(
            household, teacher, [stack.enter_context(Device(app)) for _ in range(4)], chance
        )
        for step in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
            room.done[step] += bool(getattr(room, step)())
            household.clock.advance(0.1)
            room.check_who_is_in(room.pick(room.tabs))
            room.check_what_is_stored()
        for tab in room.tabs:
            room.check_who_is_in(tab)
    assert sum(times > 0 for times in room.done.values()) > len(WEIGHTS) / 2

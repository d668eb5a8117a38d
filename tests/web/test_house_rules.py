def test_a_rule_is_for_the_language_that_is_named_or_the_games_or_the_players(owner):
    owner.patch("/api/settings", json={"dictionary": "french"})
    game = owner.post("/api/games", json={"board": "dine/xxxr/xxxx/xxxx"}).json()["id"]
    owner.patch("/api/settings", json={"dictionary": "english"})
    for rule in (
        {"word": "diner", "game": game},
        {"word": "pet"},
        {"word": "Fuß", "language": "de", "everyone": True},
    ):
        owner.post("/api/house-rules", json={"allow": False, **rule}).raise_for_status()
    rules = owner.get("/api/house-rules").json()
    assert rules["own"] == {"allowed": [], "blocked": ["diner", "pet"]}
    listed = rules["own_by_language"] + rules["everyone_by_language"]
    assert [(each["language"], each["blocked"]) for each in listed] == [
        ("en", ["pet"]),
        ("fr", ["diner"]),
        ("de", ["fuß"]),
    ]
    assert owner.get(f"/api/house-rules?game={game}").json()["own"]["blocked"] == ["diner"]


def test_a_language_or_a_game_that_does_not_exist_is_refused(owner):
    for extra in ({"language": "klingon"}, {"game": 99}):
        reply = owner.post("/api/house-rules", json={"word": "pet", "allow": True, **extra})
        assert reply.is_client_error
    assert owner.get("/api/house-rules").json()["own_by_language"] == []

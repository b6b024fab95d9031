"""The rescue by taps and forms, against the simulated Discord."""

import pytest


@pytest.fixture
async def seated(server):
    """The reply to /game new, once Red has taken the heroes and Blue the villains."""
    new = await server.slash(server.gm, "game new", scenario="rescue")
    await server.tap(server.red, new, "Play the heroes")
    await server.tap(server.blue, new, "Play the villains")
    return new


async def fill(server, user, answer, label, **values):
    return await server.submit(user, await server.tap(user, answer, label), **values)


async def next_round(server, answer, hero_goals, villain_goals):
    await server.env.advance_time(60)
    asked = await server.tap(
        server.red, answer, "Next round" if "Next round" in answer.labels else "First round"
    )
    return await server.pick(server.blue, await server.pick(server.red, asked, hero_goals), villain_goals)


def listed(form, field):
    return [option["label"] for option in form.fields[field]["options"]]


async def test_a_whole_rescue_is_played_by_taps(server, seated):
    gm, hero, villain = server.gm, server.red, server.blue
    lists = {
        "north": "Bakery (2 floors, 2/0 civilians)\nHotel",
        "south": "Tenement (1 floor)",
        "vehicles": "Sedan (by Bakery)\nTank",
        "heroes": "Hunter (4D)\nGale (typed)",
        "villains": "Sam Hain (5D)",
    }
    reply = await fill(server, gm, seated, "Our own street", **lists)

    reply = await next_round(server, reply, "3", "5")
    assert "may place 4 markers" in reply.text
    assert reply.pinged == [villain.id]
    for place in ("Bakery roof 0/3", "Bakery roof 1/3", "Hotel roof 0/3", "Bakery roof 2/3"):
        reply = await server.tap(villain, reply, f"🔥 {place}")
    assert "Bakery, roof goes next round" in reply.text
    reply = await fill(server, villain, reply, "Wreck", vehicle="Sedan", goals="3")
    reply = await fill(server, hero, reply, "Pick up", character="Hunter", where="Bakery, ground floor")
    reply = await server.tap(hero, reply, "Hunter: out to the street")
    reply = await fill(server, villain, reply, "Carry back", where="Hotel")
    assert "Hunter's rescue is undone" in reply.text

    await server.restart()
    reply = await next_round(server, reply, "2", "1")
    assert "Bakery, floor 2 goes next round" in reply.text
    assert reply.labels[:3] == ["💧 Hotel roof 1/3", "💧 Sedan", "No more"]
    reply = await server.tap(hero, reply, "💧 Hotel roof 1/3")
    reply = await fill(server, hero, reply, "Pick up", character="Hunter", where="Bakery, ground floor")
    reply = await server.tap(hero, reply, "Hunter: out to the street")
    reply = await fill(server, hero, reply, "Throw", vehicle="Tank", lands="Street by Hotel")
    reply = await fill(server, hero, reply, "Move", character="Gale", where="Bakery", floor="2")
    assert "Bakery, floor 2 goes next round, with Gale" in reply.text

    await server.env.advance_time(60)
    reply = await server.tap(villain, reply, "Next round")
    assert "Gale, collapse, Strength 6" in reply.text
    reply = await server.tap(hero, await server.tap(hero, reply, "0"), "yes")
    reply = await server.pick(villain, await server.pick(hero, reply, "1"), "1")
    warned = await fill(server, hero, reply, "Knock-out", character="Sam Hain", cause="combat")
    assert warned.is_private
    ended = await server.tap(hero, warned, "Confirm")
    for line in (
        "Civilians: 1 saved · 0 lost · 5 inside",
        "Hunter: +2 (standing) +1 (1 saved) = 3 XP",
        "Gale: +1 (out) = 1 XP",
        "Sam Hain: +1 (out) +1 (1 carried back) = 2 XP",
        "Gale (collapse): coup de grace table at −2 goals",
    ):
        assert line in ended.text
    assert "→ Recovers" in (await fill(server, hero, ended, "Gale's result", result="Recovers")).text


async def test_a_second_tap_of_the_round_button_rolls_nothing(server, seated):
    laid = await server.tap(server.gm, seated, "Ready street")
    assert "Round 1" in (await server.tap(server.red, laid, "First round")).text
    again = await server.tap(server.blue, laid, "First round")
    assert again.is_private
    assert "othing was rolled" in again.text


async def test_a_form_lists_only_ones_own_characters_and_the_most_urgent_civilians_first(server, seated):
    await server.tap(server.gm, seated, "Ready street")
    await server.slash(server.gm, "rescue set", where="Bank", inferno="roof")
    reply = await server.slash(server.gm, "rescue round", heroes="1", villains="1", faces="6")
    form = await server.tap(server.red, reply, "Pick up")
    assert listed(form, "character") == ["Beacon", "Comet", "Gale", "Rampart"]
    assert listed(form, "where")[:2] == ["Bank, floor 3", "Bank, floor 2"]


async def test_a_round_that_would_cost_the_other_team_its_markers_needs_confirming(server, seated):
    await server.tap(server.gm, seated, "Ready street")
    await server.slash(server.red, "rescue round", heroes="0", villains="2")
    await server.env.advance_time(60)
    warned = await server.slash(server.red, "rescue round")
    assert warned.is_private
    assert "villains have not used all their markers" in warned.text


async def test_two_players_who_open_a_round_at_once_burn_one_floor(server, seated):
    await server.tap(server.gm, seated, "Ready street")
    await server.slash(server.red, "rescue round", heroes="1", villains="1")
    assert "has only just opened" in (await server.slash(server.blue, "fire tick")).text


async def test_the_largest_street_stays_within_discords_limits(server, seated):
    def many(prefix, count, details):
        return "\n".join(f"{prefix} {number} {'x' * 45} ({details})" for number in range(count))

    rows = {row: many(row, 11, "20 floors, 9 civilians") for row in ("north", "south")}
    teams = {team: many(team, 12, "40D[40]") for team in ("heroes", "villains")}
    await server.slash(server.gm, "rescue setup", vehicles=many("Car", 25, "car"), **rows, **teams)
    reply = await server.slash(server.gm, "rescue round", heroes="0", villains="40")
    for number in range(11):
        reply = await server.slash(server.gm, "rescue place", where=f"north {number} {'x' * 45}")
    assert "Elsewhere" in reply.labels
    assert "Elsewhere" in (await server.slash(server.gm, "board")).labels

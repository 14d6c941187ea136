//! Boards that are tried, and the player's own.

use towerwright_engine::{
    Job,
    tpt2::{
        Experiment::Universal,
        lab::{
            Action, LabError,
            universal::{Aim, BoardError, Search, recreated, trying},
        },
    },
};

use super::{open, reading};

fn board(last_row: &str) -> String {
    ".,.,.,.,.,.,./".repeat(6) + last_row
}

#[test]
fn a_board_is_tried_under_the_players_rules_and_costs_nothing() {
    let own = open(Universal, "tiles=2021 steps=10 payment=paid balance=0 flying=1 travelled=3");
    let mut tried = trying(&own, &board("I:E,+,+,+,3:W,3:W,3:W")).unwrap();
    assert_eq!((reading(&tried, "cells-entered"), tried.is_busy()), (10.0, false));
    tried.act(Action::Tap(0)).unwrap();
    let later_tile = trying(&own, &board("B,+,+,+,+,+,+"));
    assert!(matches!(later_tile, Err(LabError::Board(BoardError::NotIn2021 { .. }))));
    assert_eq!(trying(&own, "+"), Err(BoardError::RowCount(1).into()));
}

#[test]
fn recreating_gives_a_new_board_each_time_and_leaves_the_players_own() {
    let mine = board("I:E,+,+,+,3:W,3:W,3:W");
    let mut own = open(Universal, &format!("board={mine} changes=5"));
    let boards = [(); 2].map(|()| recreated(&mut own).unwrap());
    assert!(boards[0] != boards[1] && !boards.contains(&mine));
    assert_eq!((own.text("board"), reading(&own, "changes")), (mine, 0.0));
}

#[test]
fn a_result_names_what_the_player_has_left_as_it_starts() {
    let headline = |entries: &str| {
        let sim = open(Universal, entries);
        Search::for_gravity(&sim, Aim::Highest, 0.001).unwrap().start().finish().headline(&sim)
    };
    let new = headline("");
    assert!(["example board", "every tile", "no step limit"].iter().all(|part| new.contains(part)));
    let entered = format!("board={} steps=10 refresh=locked", board("+,+,+,+,+,+,+"));
    assert!(headline(&entered).starts_with("The "));
}

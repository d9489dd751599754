//! The standings as one HTML page, with a link to the replay of each game.

use html_escape::encode_quoted_attribute as escape;

use super::journal::Played;
use super::standings::{GHOSTS, HEADINGS, PILOT, Standings};

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Wakka tournament</title>
<style>
  body { max-width: 60em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; color: #e9ecfa; background: #070914 }
  h1, h2, tbody tr:first-child .name { color: #ffd93b }
  a { color: #8fb0ff }
  div { overflow-x: auto }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .3em .6em; border-bottom: 1px solid #303a69; text-align: right; vertical-align: top }
  .name, th:nth-child(2), .games :is(th, td) { text-align: left }
  summary { padding: .3em 0; cursor: pointer }
  pre { margin: 0; color: #ff8a8a; white-space: pre-wrap }
</style>
<h1>Wakka tournament</h1>
"#;

pub(super) fn of(standings: &Standings, games: &[Played], host: &str) -> String {
    let mut page = format!(
        "{HEAD}<p>{} games. Where two intervals overlap, the order may be chance.</p>\n",
        games.len()
    );
    for (side, title) in [
        (PILOT, "Pilots, by the points that they score"),
        (GHOSTS, "Ghost teams, by their catches in a game"),
    ] {
        let headings = HEADINGS[side].map(|heading| format!("<th>{heading}</th>")).concat();
        page +=
            &format!("<h2>{title}</h2>\n<div><table><thead><tr>{headings}</tr></thead><tbody>\n");
        for (rank, standing) in (1..).zip(&standings.0[side]) {
            let cell = |(column, text): (usize, &String)| {
                format!("<td{}>{}</td>", if column == 1 { " class=name" } else { "" }, escape(text))
            };
            page += &format!(
                "<tr>{}</tr>\n",
                standing.cells(rank).iter().enumerate().map(cell).collect::<String>()
            );
        }
        page += "</tbody></table></div>\n";
    }
    page += &format!(
        "<h2>Games</h2>\n<p>A score opens its replay in Wakka, which must be served at {}.</p>\n",
        escape(host)
    );
    for pilot in &standings.0[PILOT] {
        let own: Vec<&Played> = games.iter().filter(|game| game.pilot == pilot.name).collect();
        page += &format!(
            "<details><summary>{}</summary><table class=games><tr><th>Against</th><th>Map</th><th>Scores, seed by seed</th></tr>\n",
            escape(pilot.name)
        );
        for team in &standings.0[GHOSTS] {
            let mut against: Vec<&Played> =
                own.iter().copied().filter(|game| game.ghosts == team.name).collect();
            against.sort_by_key(|game| &game.map);
            for on_map in against.chunk_by(|one, other| one.map == other.map) {
                page += &row(on_map, host);
            }
        }
        page += "</table></details>\n";
    }
    page
}

/// The games of one pairing on one map.
fn row(games: &[&Played], host: &str) -> String {
    let forfeit_in = |game: &&Played| {
        let by =
            |side, name| game.forfeit_of(side).map(|cause| format!("{name} forfeited: {cause}"));
        by(PILOT, &game.pilot).or(by(GHOSTS, &game.ghosts))
    };
    let link = |game: &&Played| {
        let (address, mark) = (
            format!("{host}#w={}", game.replay),
            if forfeit_in(game).is_some() { "*" } else { "" },
        );
        format!(
            "<a href=\"{}\" title=\"Seed {}\">{}</a>{mark} ",
            escape(&address),
            game.seed,
            game.score
        )
    };
    let cause = games.iter().find_map(forfeit_in).map(|cause| {
        let (summary, last_words) = cause.split_once('\n').unwrap_or((&cause, ""));
        format!(
            "<details><summary>* {}</summary><pre>{}</pre></details>",
            escape(summary),
            escape(last_words)
        )
    });
    let links: String = games.iter().map(link).collect();
    format!(
        "<tr><td>{}</td><td>{}</td><td>{links}{}</td></tr>\n",
        escape(&games[0].ghosts),
        escape(&games[0].map),
        cause.unwrap_or_default()
    )
}

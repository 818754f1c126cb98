//! Pong on macroquad, for the race of builds. It has no sound, levels, menus or saves.

use macroquad::prelude::*;

const FIELD: Vec2 = vec2(640.0, 480.0);
const BAT: Vec2 = vec2(20.0, 84.0);
const RADIUS: f32 = 7.0;

#[macroquad::main("Pong")]
async fn main() {
    let mut ball = FIELD / 2.0;
    let mut velocity = vec2(360.0, 90.0);
    let mut bats = [24.0, FIELD.x - 24.0].map(|x| vec2(x, FIELD.y / 2.0));
    let mut goals = [0_u32; 2];
    loop {
        let seconds = get_frame_time();
        let axis = f32::from(is_key_down(KeyCode::Down)) - f32::from(is_key_down(KeyCode::Up));
        let speeds = [axis * 420.0, (ball.y - bats[1].y).clamp(-50.0, 50.0) * 4.0];
        ball += velocity * seconds;
        for (bat, speed) in bats.iter_mut().zip(speeds) {
            bat.y = (bat.y + speed * seconds).clamp(BAT.y / 2.0, FIELD.y - BAT.y / 2.0);
            if (ball - *bat).abs().cmplt(BAT / 2.0 + RADIUS).all() {
                velocity.x = velocity.x.copysign(FIELD.x / 2.0 - bat.x);
                velocity.y = (ball.y - bat.y) * 8.0;
            }
        }
        if !(RADIUS..FIELD.y - RADIUS).contains(&ball.y) {
            velocity.y = velocity.y.copysign(FIELD.y / 2.0 - ball.y);
        }
        if !(0.0..FIELD.x).contains(&ball.x) {
            goals[usize::from(ball.x < 0.0)] += 1;
            ball = FIELD / 2.0;
        }

        clear_background(BLACK);
        for bat in bats {
            draw_rectangle(bat.x - BAT.x / 2.0, bat.y - BAT.y / 2.0, BAT.x, BAT.y, WHITE);
        }
        draw_circle(ball.x, ball.y, RADIUS, GOLD);
        draw_text(&format!("{} : {}", goals[0], goals[1]), 290.0, 40.0, 32.0, WHITE);
        next_frame().await;
    }
}

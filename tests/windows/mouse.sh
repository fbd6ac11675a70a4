# shellcheck shell=bash disable=SC2016,SC2154
# Uses the window as a learner does, for ./prove.

window_called() { window=$(xdotool search --onlyvisible --name "$1" | tail -n 1) && [[ -n $window ]]; }

# click X Y: in the window; from its right or its bottom if negative.
click() {
    local WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(WIDTH|HEIGHT)=')"
    xdotool mousemove --window "$window" $(((WIDTH + $1) % WIDTH)) $(((HEIGHT + $2) % HEIGHT)) sleep 0.2 click 1 sleep 0.5
}

# The lesson's Run is the only blue thing so far down its panel. Sets $run_y.
find_run_button() {
    run_y=$(import -window "$window" -gravity NorthEast -crop 1x350+325+150 +repage -depth 8 txt:- |
        sed -n 's/^0,\([0-9]*\):.*#2563EB.*/\1/p' | sed -n 12p) && [[ -n $run_y ]] && run_y=$((run_y + 150))
}

differ() { ! cmp -s "$1" "$2"; }

close_window() {
    xdotool windowactivate --sync "$window" key ctrl+q
    eventually "the window has closed" eval '! window_called TensorDesk'
}

# drive_by_mouse EXE LANGUAGE: runs the first lesson's code, has the console write down the result, goes a step on,
# and saves the workspace as C:\work-LANGUAGE.tdw.
drive_by_mouse() {
    local running result=$drive/result-$2.txt progress=$profile/Roaming/TensorDesk/progress.ini
    rm -rf "$profile"/{Roaming,Local}/TensorDesk
    wine "$1" --lang "$2" --lesson 1 &
    running=$!
    eventually "the window is open" window_called TensorDesk
    eventually "the lesson is shown" find_run_button
    click -305 "$run_y"
    click 500 -150
    xdotool windowactivate --sync "$window" type "open('C:/result-$2.txt', 'w').write(str(a.sum().item()))"
    xdotool key Return
    eventually "the console has added up the lesson's tensor" grep -qx 21 "$result"
    cp "$progress" "$work/progress-before"
    click -56 -57
    eventually "the next step is remembered" differ "$progress" "$work/progress-before"
    import -window "$window" "$KEEP_PICTURES/mouse-$2.png"
    xdotool key ctrl+s
    eventually "a file dialog is open" eval '[[ $(xdotool getactivewindow) != "$window" ]]'
    xdotool sleep 2 key Home shift+End
    xdotool type "C:\\work-$2.tdw"
    xdotool key Return
    eventually "the workspace is saved" window_called "work-$2.tdw .*TensorDesk"
    close_window
    wait "$running"
    echo "The mouse and the keyboard work in $2."
}

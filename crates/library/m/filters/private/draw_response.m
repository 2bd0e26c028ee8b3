function draw_response(w, h, draw)
%DRAW_RESPONSE  Draws the magnitude of the response H at the frequencies W above its phase, each by DRAW.
subplot(2, 1, 1);
draw(w, mag2db(abs(h)));
ylabel('Magnitude (dB)');
grid('on');
subplot(2, 1, 2);
draw(w, rad2deg(unwrap(angle(h))));
ylabel('Phase (degrees)');
xlabel('Frequency');
grid('on');
end

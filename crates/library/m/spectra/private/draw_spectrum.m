function draw_spectrum(f, P)
%DRAW_SPECTRUM  Draws the power P at the frequencies F, in decibels.
plot(f, pow2db(P));
xlabel('Frequency');
ylabel('Power (dB)');
grid('on');
end

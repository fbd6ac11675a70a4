#pragma once

#include "engine/training/playground/PlaneNetwork.h"
#include "engine/training/playground/PlanePoints.h"

#include <QImage>
#include <QRectF>

namespace td {

QColor colourOfClass(int label);

// What the playground's pictures share: the points, the network, and each neuron's map over the plane.
class PlaneScene {
public:
    // A map has this many places along x, and as many along y unless the network regresses.
    static constexpr int side = 65;

    // The scene keeps a fixed square around points that are not a table's, so that it holds still under edits.
    void set(PlaneNetwork network, PlaneProblem problem, bool isOfTable);
    void setWeights(std::span<const double> weights);

    bool isEmpty() const { return network_.columns() == 0; }
    bool isOfTable() const { return isOfTable_; }
    const PlaneNetwork& network() const { return network_; }
    const PlaneScaling& scaling() const { return problem_.scaling; }
    const std::vector<PlanePoint>& points() const { return problem_.points; }
    std::vector<PlanePoint>& points() { return problem_.points; }
    void removePoint(std::size_t index) { problem_.removePoint(index); }
    const std::vector<double>& removedPlaces() const { return problem_.removed; }
    // In the points' units. Its top() is the lowest y.
    QRectF box() const { return box_; }

    // Row by row, from the lowest y.
    const std::vector<float>& mapOf(Neuron neuron) const;
    // A square of `pixels`, with the highest y on top. `strength` is how far towards the full colours it goes. An
    // output shows how sure the network is of its class, and with `showsAllClasses` of whichever class it would choose.
    QImage pictureOf(Neuron neuron, int pixels, double strength, bool showsAllClasses = false) const;

private:
    // Blended between the map's places, with the highest y first.
    std::vector<float> resampled(Neuron neuron, int pixels) const;

    PlaneNetwork network_;
    PlaneProblem problem_;
    bool isOfTable_ = false;
    QRectF box_;
    mutable NeuronValues maps_; // empty until it is next wanted
};

} // namespace td
